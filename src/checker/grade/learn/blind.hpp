// Recognising moves by wins alone, where no board can be found, as in never-draws-board.c.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// True if most lines end the game at once, while five moves that make no line do not.
bool winsBlind(Runs& runs, const Dialect& dialect);

} // namespace ttt
