// The board of the grid and match styles.
#pragma once

#include "play/options.hpp"

#include <string>

namespace ttt {

enum class CellNumbers { InAKey, InFreeCells };

/// On a terminal or in colour, the last move is `(X)` and a winning line is `[X]`.
std::string ruledBoard(const TicTacToe& game, CellNumbers numbers, const PlayOptions& options);

} // namespace ttt
