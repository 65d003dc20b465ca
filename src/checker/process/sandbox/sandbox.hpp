// A sandbox that stays up between runs, seen from outside.
#pragma once

#include "process/child.hpp"

namespace ttt {

/// One running bubblewrap, and the socket to its first process in it. It holds one run at a time.
class SandboxInstance {
public:
    /// Throws what bubblewrap said, if it cannot start.
    SandboxInstance(const Supervisor& owner, const Program& bubblewrap);

    pid_t id() const { return init; }

    /// Readable once the run has ended.
    int descriptor() const { return socket.ours.get(); }

    void start(const Program& program, std::size_t memoryMebibytes, StandardStreams streams);

    /// Ends the run if need be. None if its first process is gone.
    std::optional<Exit> finish();

    /// After finish, one for each of the program's `keptFiles`.
    std::vector<LeftFile> receiveFiles(std::size_t count) const;

private:
    /// None if its first process is gone.
    std::optional<int> awaitAnswer() const;

    const Supervisor& supervisor;
    Pipe socket;
    Pipe complaints;
    Child process;
    pid_t init = -1;
};

/// Starts bubblewrap when it is first needed, and again only for runs that overlap.
class Sandbox {
public:
    Sandbox(const Supervisor& owner, Program command, std::optional<User> runsAs)
        : supervisor(owner), bubblewrap(std::move(command)), user(runsAs) {}

    /// Who its programs run as, if not as we do.
    const std::optional<User>& guest() const { return user; }

    std::unique_ptr<SandboxInstance> borrow();
    void giveBack(std::unique_ptr<SandboxInstance> link);

private:
    const Supervisor& supervisor;
    Program bubblewrap;
    std::optional<User> user;
    std::mutex mutex;
    std::vector<std::unique_ptr<SandboxInstance>> idle;
};

} // namespace ttt
