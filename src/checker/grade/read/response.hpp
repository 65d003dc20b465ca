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

/// What the program has done with the game after a turn.
enum class GameState { GoesOn, Stopped, Broke };

/// `game` ends with the move that `turn` answers.
ComputersMove responseIn(const Turn& turn, const TicTacToe& game, GameState state);

} // namespace ttt
