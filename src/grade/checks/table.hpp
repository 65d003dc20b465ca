// The checks. Adding one is one pure function of the records, and one row.
#pragma once

#include "grade/checks/finding.hpp"

namespace ttt {

Finding checkWins(const Records& records);
Finding checkLastMoveWin(const Records& records);
Finding checkTies(const Records& records);
Finding checkNoEarlyEnd(const Records& records);
Finding checkWinnerNamed(const Records& records);
Finding checkBoardShown(const Records& records);
Finding checkRefusal(const Records& records, Flaw flaw);

struct GameCheck {
    std::string_view id;
    int points;
    Finding (*judge)(const Records&);
};

/// In the order of every report.
constexpr GameCheck GAME_CHECKS[] = {
    {"wins", 25, checkWins},
    {"last-move-win", 5, checkLastMoveWin},
    {"ties", 10, checkTies},
    {"no-early-end", 10, checkNoEarlyEnd},
    {"winner-named", 5, checkWinnerNamed},
    {"board-shown", 10, checkBoardShown},
    {"taken-cell", 10, [](const Records& records) { return checkRefusal(records, Flaw::Taken); }},
    {"out-of-range", 10,
     [](const Records& records) { return checkRefusal(records, Flaw::OffBoard); }},
    {"non-number", 5,
     [](const Records& records) { return checkRefusal(records, Flaw::NotANumber); }},
};

/// Habits that are worth a word, and no points.
Lines notesOn(const Records& records);

} // namespace ttt
