// The ways in which a game against the computer can end, each of which we try to see.
#pragma once

#include "game/tictactoe.hpp"

#include <bitset>

namespace ttt {

/// Each line for each side, a tie, and a win on the ninth move.
constexpr std::size_t FINISHES = 2 * LINES.size() + 2;

using FinishSet = std::bitset<FINISHES>;

/// Empty while the game is on.
FinishSet finishesOf(const TicTacToe& game, Mark computer);

} // namespace ttt
