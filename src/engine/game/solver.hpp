// What each move is worth with best play on both sides.
#pragma once

#include "game/tictactoe.hpp"

#include <cstdint>
#include <string_view>
#include <unordered_map>

namespace ttt {

enum class Outcome : std::int8_t { Loss = -1, Tie = 0, Win = 1 };

std::string_view outcomeName(Outcome outcome);

/// As the player who makes the move sees it.
struct MoveValue {
    Outcome outcome = Outcome::Tie;
    std::int8_t movesToEnd = 0; ///< This move included.
};

/// Searches on first use and remembers, so one that is never asked costs nothing.
class Solver {
public:
    /// `move` must be legal.
    MoveValue valueOf(TicTacToe game, Cell move);

    /// The moves that win soonest, or else tie, or else lose latest; in reading order.
    CellList bestMoves(TicTacToe game);

private:
    struct Solution {
        MoveValue value;
        CellList bestMoves;
    };

    MoveValue search(TicTacToe& game, Cell move);
    const Solution& solve(TicTacToe& game);

    std::unordered_map<std::size_t, Solution> solutions; ///< By boardCode.
};

} // namespace ttt
