// The runs by which a case proves itself before it is written.
//
// `record` and `--update` take the same steps. They run the program and see where it reads, run it
// again to find what varies, make a draft of the case, turn that into the bytes of its files, and
// replay those bytes. Only a case that has passed that replay is written.
#pragma once

#include "transcript/golden/draft.hpp"
#include "transcript/golden/store.hpp"

#include <ctime>

namespace ttt {

/// A coin shows the same side nine times in a row once in 256 tries.
constexpr int EXTRA_RUNS = 8;

/// A program that a case is written from.
struct Author {
    const Supervisor& supervisor;
    const Program& program;
    bool isOurEngine = false;

    /// Most programs get their randomness from `srand(time(0))`, so two runs within one second
    /// agree even if the output varies. Returns at once if the clock cannot matter.
    void awaitSecondAfter(std::time_t second) const;

    /// Throws NotKept unless the case matches the run that it was written from, and a new one.
    void requireReplay(const StoredCase& stored, const WatchedRun& source,
                       const ReplayOptions& options) const;
};

/// As `requireSound`, for a run that follows one that was sound.
void requireSoundAgain(const Case& model, const Run& run, const Limits& limits);

} // namespace ttt
