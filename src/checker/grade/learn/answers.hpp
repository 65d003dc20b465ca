// Guessing what to type before the game. A guess only orders the search: the boards decide.
#pragma once

#include "grade/model/dialect.hpp"

namespace ttt {

/// The likeliest first. `typed` is all that has been typed so far.
Lines likelyAnswers(std::string_view reply, const Lines& typed, Opponent wanted);

/// True for "Pick a cell:", and for most prompts that follow a board.
bool seemsToAskForMove(std::string_view reply);

/// True for "X or O?" and "Your symbol:", but not for "Keep your symbol (y/n)?".
bool wantsOnlyAMark(std::string_view reply);

bool wantsYesOrNo(std::string_view reply);

} // namespace ttt
