// Reading the computer's moves off its boards.
#pragma once

#include "grade/read/turn.hpp"

namespace ttt {

struct ComputersMove {
    Response response = Response::NotSeen;
    std::optional<Cell> cell; ///< If it is legal.
};

/// The one mark on the last board of an opening, if there is one.
std::optional<Cell> openingMoveIn(const Turn& turn);

/// `game` ends with the move that `turn` answers. `stopped` is true if the program has ended the
/// game in good order.
ComputersMove responseIn(const Turn& turn, const TicTacToe& game, bool stopped);

} // namespace ttt
