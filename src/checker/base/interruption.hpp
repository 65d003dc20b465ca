// Stopping a long computation when a signal asks for that.
#pragma once

#include <csignal>
#include <stdexcept>

namespace ttt {

/// A Supervisor holds these back, so that they stay pending until everything has been cleared away.
constexpr int STOPPING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// Thrown by any wait once a signal has asked us to stop.
struct Interrupted : std::runtime_error {
    Interrupted() : std::runtime_error("interrupted") {}
};

/// For long computations, which wait for nothing. Throws if one of those signals is pending.
void throwIfInterrupted();

} // namespace ttt
