// What each move is worth with best play on both sides.
#pragma once

#include "game/tictactoe.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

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
    CellList bestMoves(const TicTacToe& game);

private:
    struct Solution {
        MoveValue value;             ///< movesToEnd is 0 until the position is solved.
        std::uint16_t bestMoves = 0; ///< A bit for each cell index.
    };

    MoveValue search(TicTacToe& game, Cell move);
    Solution solve(TicTacToe& game);

    std::vector<Solution> solutions; ///< By boardCode.
};

} // namespace ttt
