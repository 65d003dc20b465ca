// A failure is a program's only if the host is known to be sound. A canary shows that: it is a tiny
// program of ours in the same language, which must build and print "ready".
#pragma once

#include "submission/build.hpp"

namespace ttt {

/// Tries each canary once, when a failure first calls for it. Several threads may use it at once.
class Canaries {
public:
    Canaries(const Host& place, const Limits& allowed) : host(place), limits(allowed) {}

    /// None if the canary builds and runs.
    MaybeProblem faultOfHost(const Canary& canary);

private:
    MaybeProblem tryOut(const Canary& canary) const;

    const Host& host;
    Limits limits;
    std::mutex mutex;
    std::map<const Canary*, MaybeProblem> known;
};

} // namespace ttt
