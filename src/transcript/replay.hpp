// Replaying one case against a program.
#pragma once

#include "transcript/judge.hpp"

namespace ttt {

struct Replayed {
    Verdict problem;
    WatchedRun watched;
};

/// The case's args are appended to `program`. Throws if it cannot start.
Replayed replayCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                    ReplayOptions options);

} // namespace ttt
