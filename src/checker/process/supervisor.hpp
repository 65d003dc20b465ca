// Sees to it that no process and no scratch folder outlives a run.
//
// A program under test may leave anything behind. Take `sh -c 'setsid sleep 999 & echo hi'`: the
// shell exits at once, and `sleep` goes on in a session of its own. Killing the child's process
// group, which is the simple design, misses it. So we make ourselves the subreaper, which means
// that the kernel hands us every orphan below us. Each child that we start is listed as `adopted`.
// When one is released, any child of ours that is not on that list is such an orphan, and is
// killed.
//
// Ctrl-C must not skip that work. So the signals that stop us are blocked, and every wait also
// watches for them and throws Interrupted. The stack unwinds, the destructor clears up, and only
// then is the signal let through. A watchdog thread does the same after three seconds, in case a
// thread is stuck in a write.
//
// Several threads run programs at once, and there are two pairs of locks:
//
//   starting   Shared from a child's start until it is listed, and exclusive for a sweep. Without
//              it, a sweep could take a child that is not yet listed for an orphan.
//   listing    Guards `adopted`. It is held briefly, and nothing is locked while it is held.
//
//   machine    Shared by ordinary runs, and exclusive for the second chance of a run that timed
//              out, so that a busy machine never costs a program its result.
//   turnstile  Taken before `machine`. A second chance holds it, so new runs queue behind that one.
//              A shared mutex alone could let them keep it waiting for ever.
//
// A thread takes them in this order: turnstile, machine, starting, listing. `withSecondChance` must
// not be called from within itself, since it would wait for its own share of `machine`.
#pragma once

#include "base/interruption.hpp"
#include "process/descriptor.hpp"

#include <poll.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <functional>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <span>
#include <thread>

namespace ttt {

using Clock = std::chrono::steady_clock;

/// Make one before any other thread, so that every thread inherits the blocked signals.
class Supervisor {
public:
    Supervisor();
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor();

    /// poll, for at most seven descriptors, that throws Interrupted.
    void wait(std::span<pollfd> wanted, Clock::duration atMost) const;

    /// A path that has not been given out before, in a folder that only we can read.
    std::string newScratchPath() const;

    /// Lets a group pass through that folder, though not list it.
    void admit(gid_t group) const;

    /// Throws Interrupted if a signal has come.
    void checkForSignal() const { wait({}, {}); }

    /// The signal that has come, or 0. The caller must then raise it, when it has tidied up.
    int takeSignal();

    /// Calls `start`, and lists the child that it returns, so that no sweep kills that one.
    pid_t adopt(const std::function<pid_t()>& start) const;

    /// Kills what a child that has been reaped left behind.
    void release(pid_t child) const;

    /// Calls `run`. If `timedOut` says so of the result, calls it again while nothing else runs.
    template <typename Work, typename TimedOut>
    auto withSecondChance(Work run, TimedOut timedOut) const {
        {
            std::unique_lock queue(turnstile);
            const std::shared_lock amongOthers(machine);
            queue.unlock();
            if (auto result = run(); !timedOut(result)) {
                return result;
            }
        }
        const std::scoped_lock queue(turnstile);
        const std::scoped_lock alone(machine);
        return run();
    }

private:
    std::vector<pid_t> strays() const;
    void killStrays() const;
    void endIfStuck();

    sigset_t stoppers{};
    sigset_t previousMask{};
    Descriptor signals;
    Pipe farewell = Pipe::toChild(); ///< Closing it ends the watchdog.
    std::thread watchdog;
    mutable std::shared_mutex starting;
    mutable std::mutex listing;
    mutable std::set<pid_t> adopted;
    mutable std::mutex turnstile;
    mutable std::shared_mutex machine;
    std::string scratchRoot;
    mutable std::atomic<std::size_t> pathsGiven = 0;
};

/// Removes all that is in a folder, even what a child has locked. False if something is left.
bool emptyFolder(const std::string& folder);

/// An empty folder, removed with all that is left in it.
class ScratchFolder {
public:
    explicit ScratchFolder(const Supervisor& supervisor);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return location; }

private:
    std::string location;
};

} // namespace ttt
