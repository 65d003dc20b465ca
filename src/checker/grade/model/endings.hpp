// The ways in which a game against the computer can end, each of which we try to see.
#pragma once

#include "game/tictactoe.hpp"

#include <bitset>

namespace ttt {

/// Each line for each side, a tie, and a win on the ninth move.
constexpr std::size_t ENDINGS = 2 * LINES.size() + 2;

using EndingSet = std::bitset<ENDINGS>;

/// Empty while the game is on.
EndingSet endingsOf(const TicTacToe& game, Mark computer);

} // namespace ttt
