// A program's own time: what it spends computing or asleep, and not what it spends waiting for a
// core or for us.
#pragma once

#include "process/supervisor.hpp"

#include <optional>

namespace ttt {

class Stopwatch {
public:
    /// A caller that waits must call `tick` at least this often.
    static constexpr std::chrono::milliseconds INTERVAL{25};

    explicit Stopwatch(pid_t rootProcess) : root(rootProcess) {}

    /// The time since the last tick does not count.
    void resume() { lastTick = Clock::now(); }

    /// Returns the time so far.
    Clock::duration tick();

    /// Takes back time that the program spent asleep because we were not sure that it waited.
    void refund(Clock::duration time);

    void reset();

private:
    pid_t root;
    Clock::time_point lastTick = Clock::now();
    Clock::duration watched{};
    Clock::duration unsampled{};
    Clock::duration asleep{};
    Clock::duration computed{};
    std::optional<Clock::duration> lastProcessorTime;
};

} // namespace ttt
