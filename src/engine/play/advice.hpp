// Advice in a player's words, for a board whose cells are numbered from 1 to 9.
#pragma once

#include "game/hint.hpp"

#include <string>

namespace ttt {

/// As in `Play 3 to block X.`
std::string hintInWords(const Hint& hint, Mark player);

/// As in `Move 4 lost it: O played 3 instead of 7.` Empty for a draw, and for a game that was
/// already lost in its starting position.
std::string losingMoveInWords(const TicTacToe& finished, Solver& solver);

} // namespace ttt
