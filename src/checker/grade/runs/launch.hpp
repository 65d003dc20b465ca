// Starting a built program on a terminal.
#pragma once

#include "grade/runs/runs.hpp"

namespace ttt {

Launch launchOf(const Supervisor& supervisor, const Program& program, const Limits& limits);

} // namespace ttt
