#include "process/shared_core.hpp"

#include <map>
#include <mutex>

namespace ttt {
namespace {

struct CoreUsers {
    std::mutex mutex;
    std::map<int, int> counts;
};

CoreUsers& coreUsers() {
    static CoreUsers users;
    return users;
}

} // namespace

SharedCore::SharedCore() {
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 || sched_getcpu() < 0) {
        return;
    }
    auto& [mutex, counts] = coreUsers();
    const std::scoped_lock lock(mutex);
    core = sched_getcpu();
    for (int other = 0; other < CPU_SETSIZE && counts[core] > 0; ++other) {
        core = CPU_ISSET(other, &allowed) && counts[other] < counts[core] ? other : core;
    }
    ++counts[core];
    cpu_set_t one{};
    CPU_SET(core, &one);
    sched_setaffinity(0, sizeof one, &one);
}

SharedCore::~SharedCore() {
    if (core >= 0) {
        sched_setaffinity(0, sizeof allowed, &allowed);
        const std::scoped_lock lock(coreUsers().mutex);
        --coreUsers().counts[core];
    }
}

} // namespace ttt
