// The checks that replay text: the teacher's own cases, and the assignment's sample run.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

Verdict checkCase(Runner& runner, const Case& wanted, const ReplayOptions& options);

Verdict checkSampleRun(Runner& runner, const std::optional<Dialect>& dialect,
                       ReplayOptions options);

bool loopsAtEndOfInput(Runner& runner, const Dialect& dialect, Limits limits);

} // namespace ttt
