// Replaying one case against a program.
#pragma once

#include "transcript/explain.hpp"

namespace ttt {

struct Replayed {
    Verdict problem;
    WatchedRun watched;
};

/// With what the case itself asks for: lock-step, room for all that it expects, and words where it
/// has no numbers.
ReplayOptions optionsFor(const Case& wanted, ReplayOptions options);

/// The case's args are appended to `program`. Throws if it cannot start.
Replayed replayCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                    const ReplayOptions& chosen);

} // namespace ttt
