// Replaying one case against a program.
#pragma once

#include "transcript/explain.hpp"

namespace ttt {

struct Replayed {
    MaybeProblem problem;
    WatchedRun watched;
};

/// With what the case itself asks for: lock-step, room for all that it expects, and words where it
/// has no numbers.
ReplayOptions optionsFor(const Case& wanted, ReplayOptions options);

/// A run that times out is repeated alone, with a fresh copy of the typist.
TerminalRun runInLockStep(const Supervisor& supervisor, const Program& program,
                          const Limits& limits, const Typist& typist,
                          ConversationOptions streams = {});

/// Whether the case passes. Its args are appended to `program`. Throws if that cannot start.
Replayed judgeCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                   const ReplayOptions& chosen);

/// The same, for a report. On pipes nobody sees when a program reads, so a case that fails there is
/// run again in lock-step, to give the entries their places in the diff.
Replayed replayCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                    const ReplayOptions& chosen);

} // namespace ttt
