// Playing all the games that a program with a computer opponent is judged on.
#pragma once

#include "grade/referee/games.hpp"

namespace ttt {

/// As many games as the suite has, and as many again if the budget allows. `otherOpenings` each
/// differ from the dialect's in one choice, which may be a level.
Records playComputer(Runs& runs, const Dialect& dialect, const GameOptions& options,
                     const std::vector<Lines>& otherOpenings);

} // namespace ttt
