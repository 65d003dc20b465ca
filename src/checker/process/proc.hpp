// Reading /proc. A file that is missing or forbidden reads as empty.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

namespace ttt {

std::string readProcFile(const std::string& path);

/// The folders `/proc/PID/task/TID`.
std::vector<std::string> threadsOf(pid_t process);

std::vector<pid_t> childrenOf(pid_t process);

/// The one-letter state of a thread: `R` is running and `S` is asleep.
char stateOf(const std::string& thread);

struct TreeUsage {
    std::chrono::nanoseconds processorTime{};
    bool allAsleep = true; ///< No thread is running, ready to run, waiting for a disk or stopped.
};

/// Of a process and all below it.
TreeUsage usageOf(pid_t root);

} // namespace ttt
