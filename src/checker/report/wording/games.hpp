// The words for what was seen in a game.
#pragma once

#include "report/worded.hpp"
#include "report/wording/table.hpp"
#include "result/evidence.hpp"

namespace ttt {

Blanks blanksFrom(const GameEvidence& evidence);

/// The message for a cause, with what it leaves another check unable to see.
std::string describeGame(Cause cause, const GameEvidence& evidence);

/// Puts in the input, the end of the screen and the boards.
void showGame(WordedCheck& check, const GameEvidence& evidence);

} // namespace ttt
