// A best move, with the reason that a player would give for it.
#pragma once

#include "game/solver.hpp"

namespace ttt {

struct Hint {
    /// Of several best moves, a hint takes the one whose reason comes first here.
    enum class Reason {
        Wins,
        BlocksAndMakesTwoThreats,
        Blocks,
        MakesTwoThreats,
        ForcesAWin,
        HoldsOut, ///< The game is lost, and this move loses latest.
        PreventsTwoThreats,
        TakesTheCentre,
        MakesAThreat,
        KeepsTheDraw,
    };

    Cell cell;
    Reason reason;
    Outcome outcome; ///< For the player to move, with best play on both sides.
};

/// The game must not be over.
Hint hintFor(const TicTacToe& game, Solver& solver);

} // namespace ttt
