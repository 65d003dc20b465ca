// From vfork to exec, and back. Use Child, which also cleans up.
#pragma once

#include "process/program.hpp"

#include <system_error>

namespace ttt {

struct StartError : std::system_error {
    StartError(int error, const Program& program)
        : std::system_error(error, std::generic_category(),
                            "cannot start " + program.words.front()) {}
};

struct StandardStreams {
    int in;
    int out;
    int err;
};

struct Exit {
    int status = 0;
    double peakMebibytes = 0; ///< 0 if it is not known.
};

/// Puts the program's data files into `scratch` and starts it there, in a session of its own.
pid_t spawn(const Program& program, std::size_t memoryMebibytes, StandardStreams streams,
            const std::string& scratch);

/// Leaves the child unreaped, so that its number still names its group.
bool hasExited(pid_t child);

/// Kills the child's whole group, and waits for it.
Exit killAndReap(pid_t child);

} // namespace ttt
