// Sees to it that no process and no scratch folder outlives a run.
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

/// Holds back SIGINT, SIGTERM, SIGHUP and SIGQUIT, so that they unwind the stack as Interrupted.
/// The destructor cleans up and then lets the signal through. Make one before any thread.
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

    /// Calls `start`, and knows the child from the strays until it is released.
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
    Pipe farewell = Pipe::toChild(); ///< Closed to send the watchdog home.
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
