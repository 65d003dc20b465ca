// Playing all the games that one program is judged on.
#pragma once

#include "grade/model/suite.hpp"
#include "grade/rule/finding.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

struct GameOptions {
    Series suite = defaultSuite();
    std::size_t jobs = 1;
    bool mustBeUnbeatable = false; ///< Then every line of play is tried against the computer.
};

/// Plays the probe games, the suite and the trials of bad entries. The records get a copy of
/// `dialect`, to which the program's habits have been added.
Records playGames(Runs& runs, const Dialect& dialect, const GameOptions& options);

} // namespace ttt
