// Making a case expect what the program did.
#pragma once

#include "transcript/replay.hpp"

namespace ttt {

/// Rewrites the case's file and passes, saying so; or gives the failure back, with the obstacle.
/// Throws if the file cannot be written.
WordedCheck updateCase(const Case& old, const Replayed& replayed, const ReplayOptions& options);

} // namespace ttt
