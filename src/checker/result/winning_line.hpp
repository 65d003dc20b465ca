// The line that decided a game, which both the checks and the wording of their results speak of.
#pragma once

#include "game/tictactoe.hpp"

namespace ttt {

/// The first line that the winner holds. The game must have been won.
const Line& winningLine(const TicTacToe& game);

} // namespace ttt
