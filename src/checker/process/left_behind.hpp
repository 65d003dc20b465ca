// Each run has a folder of its own, so a command that works in ours may miss a file there.
#pragma once

#include "process/run.hpp"

namespace ttt {

/// The files and folders that `run` may have missed. Each is in our working folder and was not in
/// the run's, and is named by an argument, by a complaint or by a search path such as PYTHONPATH.
std::vector<std::string> filesLeftBehind(const Program& command, const Run& run);

} // namespace ttt
