// Confining untrusted programs with bubblewrap. tictactoe-grade(6) says what is promised.
#pragma once

#include "process/run.hpp"

namespace ttt {

/// A file or folder that a confined program sees.
struct Share {
    std::string from;
    std::string to;
    bool writable = false;
};

class Bubblewrap {
public:
    /// Finds a way to start bubblewrap on this host, or throws with the cure. Under root, programs
    /// run as `user`, or else as nobody.
    Bubblewrap(const Supervisor& owner, std::optional<User> user);

    /// False for a bubblewrap before 0.7, which can limit each scratch file but not their sum.
    bool capsScratchFolder() const { return sized; }

    /// A program in this sandbox sees the system's folders, `shares`, and an empty /tmp of this
    /// size.
    std::shared_ptr<Sandbox> sandbox(const std::vector<Share>& shares,
                                     std::size_t scratchMebibytes) const;

private:
    const Supervisor& supervisor;
    ScratchFolder staging;
    std::string executable;
    std::vector<std::string> mounts;
    std::vector<std::string> init; ///< The command that starts this program inside.
    std::optional<User> guest;
    bool sized = true;
    bool leavesRootFirst = false;
};

/// Where a confined program sees a path of ours. /tmp is its scratch folder, so nothing is there.
std::string pathInside(const std::string& path);

/// As resolveProgram, but passes over a version manager's stand-in for a system interpreter: the
/// stand-in needs the home folder.
Program resolveForSandbox(std::vector<std::string> words);

/// What `program` needs beyond the system's folders: its installation and its file arguments.
/// Files are copied into `staging`, so that an unprivileged user can read them.
std::vector<Share> sharesFor(const Program& program, const std::string& staging);

} // namespace ttt
