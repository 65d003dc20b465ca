// Guessing the answers to what a program asks before the game: a menu, names, a mark, Enter.
#pragma once

#include "grade/model/convention.hpp"
#include "grade/read/screen.hpp"

namespace ttt {

/// The answers worth trying at the end of `reply`, likeliest first. `typed` came before it. The
/// wording only orders the guesses; the boards that follow decide.
Lines likelyAnswers(std::string_view reply, const Lines& typed);

} // namespace ttt
