// Keeping a thread and its child on one core. In lock-step they take turns, and waking another core
// for each turn doubles the time of a game.
#pragma once

#include <sched.h>

namespace ttt {

/// Confines the calling thread, and so what it starts, to the core that fewest others have taken.
class SharedCore {
public:
    SharedCore();
    SharedCore(const SharedCore&) = delete;
    SharedCore& operator=(const SharedCore&) = delete;
    ~SharedCore();

private:
    cpu_set_t allowed{};
    int core = -1;
};

} // namespace ttt
