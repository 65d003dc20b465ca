// The only game loop.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/model/game_record.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// Types the opening and each step of the plan, for as long as the program waits. If it still waits
/// when the game is over, tries Enter and one more move, to learn what for.
GameRecord play(Runs& runs, Stage stage, const Dialect& dialect, const Plan& plan);

} // namespace ttt
