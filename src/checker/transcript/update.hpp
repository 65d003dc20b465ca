// Making a case expect what the program did.
#pragma once

#include "transcript/replay.hpp"

namespace ttt {

struct Update {
    std::vector<StoredFile> files; ///< Those that must change.
    std::optional<Unkept> unkept;  ///< Why the case cannot expect this run.
};

/// Writes nothing itself.
Update planUpdate(const Case& old, const WatchedRun& watched, const ReplayOptions& chosen);

} // namespace ttt
