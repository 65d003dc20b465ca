// Making a case expect what the program did.
#pragma once

#include "transcript/replay.hpp"

namespace ttt {

/// Rewrites the case's file, or says why it cannot. Throws if the file cannot be written.
std::optional<Unkept> updateCase(const Case& old, const WatchedRun& watched,
                                 const ReplayOptions& options);

} // namespace ttt
