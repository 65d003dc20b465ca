// How a run stopped, in words that follow "the program".
#pragma once

#include "result/evidence.hpp"

namespace ttt {

/// For somebody who sets the limits, as in "timed out (--timeout is 5 s)".
std::string describeEnding(const Ending& ending, const Limits& limits);

/// For a beginner, as in "stops answering".
std::string describeStop(const Stop& stop);

/// For a beginner. Empty if there was no exception.
std::string hintOnException(const Stop& stop);

/// The option that would help, if the ending may be the doing of one of our limits.
std::string adviceOnLimit(const Ending& ending);

/// For files that are in our working folder and were not in a run's. Empty if there are none.
std::string adviceOnFilesLeftBehind(const std::vector<std::string>& names);

} // namespace ttt
