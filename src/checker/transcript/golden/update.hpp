// Making a case expect what the program did.
#pragma once

#include "transcript/replay.hpp"

namespace ttt {

struct StoredFile {
    std::string path;
    std::string bytes;
};

struct Update {
    std::vector<StoredFile> files; ///< Those that must change.
    std::optional<Unkept> unkept;  ///< Why the case cannot expect this run.
};

/// Writes nothing itself.
Update planUpdate(const CaseFiles& files, const Case& old, const WatchedRun& watched,
                  const ReplayOptions& chosen);

/// Why the files that a run left cannot be kept as the expected ones.
std::optional<Unkept> whyFilesUnfit(const Run& run, const Limits& limits);

} // namespace ttt
