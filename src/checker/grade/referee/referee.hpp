// The only game loop, for two people and against the computer.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/model/game_record.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// Our next move in a game that is not over, or none to leave it there. It must depend on nothing
/// that changes during a game.
using Chooser = std::function<std::optional<Cell>(const TicTacToe& game)>;

/// Types the opening and each of our moves, for as long as the program waits and the computer's
/// moves are as planned. If it still waits when the game is over, tries Enter and one more move, to
/// learn what for. With a chooser, the plan starts empty and grows as the game does.
GameRecord play(Runs& runs, Stage stage, const Dialect& dialect, const Plan& plan,
                const Chooser& choose = {});

/// Takes the first free cell among the moves of `model`, which must fill the board.
Chooser inOrderOf(const TicTacToe& model);

} // namespace ttt
