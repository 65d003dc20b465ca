// Where a game was lost: what each move did to the mover's prospects.
#pragma once

#include "game/solver.hpp"

#include <vector>

namespace ttt {

struct ReviewedMove {
    Mark player;
    Cell cell;
    Outcome before; ///< For the mover, with best play on both sides.
    Outcome after;
    CellList keepers; ///< The moves that would have kept `before`, in reading order.

    bool isMistake() const { return after != before; }
};

/// Each move since the starting position.
std::vector<ReviewedMove> reviewGame(const TicTacToe& game, Solver& solver);

} // namespace ttt
