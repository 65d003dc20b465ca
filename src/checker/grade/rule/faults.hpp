// The checks that judge recorded games. Each is a pure function of the records.
#pragma once

#include "grade/rule/finding.hpp"
#include "result/note.hpp"

namespace ttt {

Finding checkWins(const Records& records);
Finding checkLastMoveWin(const Records& records);
Finding checkTies(const Records& records);
Finding checkNoEarlyEnd(const Records& records);
Finding checkWinnerNamed(const Records& records);
Finding checkBoardShown(const Records& records);
Finding checkTakenCell(const Records& records);
Finding checkOutOfRange(const Records& records);
Finding checkNonNumber(const Records& records);

/// Habits that are worth a word, and no points.
Notes notesOn(const Records& records);

using GameJudge = Finding (*)(const Records&);

} // namespace ttt
