// Guessing what to type before the game. A guess only orders the search: the boards decide.
#pragma once

#include "grade/model/dialect.hpp"

namespace ttt {

/// The likeliest first. `typed` is all that has been typed so far.
Lines likelyAnswers(std::string_view reply, const Lines& typed, Opponent wanted);

bool seemsToAskForMove(std::string_view reply);

} // namespace ttt
