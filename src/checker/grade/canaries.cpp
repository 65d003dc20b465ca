#include "grade/canaries.hpp"

namespace ttt {

MaybeProblem Canaries::faultOfHost(const Canary& canary) {
    const std::scoped_lock lock(mutex);
    if (!known.contains(&canary)) {
        known[&canary] = tryOut(canary);
    }
    return known[&canary];
}

MaybeProblem Canaries::tryOut(const Canary& canary) const {
    BuildFolder folder(host);
    const Build build = buildCanary(folder, canary);
    NameEvidence evidence{std::string(canary.language), std::string(canary.package)};
    if (build.problem) {
        evidence.output = std::get<NameEvidence>(build.problem->evidence).output;
        return Problem{Cause::HostUnsound, evidence};
    }
    // On a busy machine, one run may end before we notice that it is past its time.
    constexpr int RUNS = 3;
    for (int count = 0; count < RUNS; ++count) {
        const Run run = runOnPipes(host.supervisor, build.program, "1\n", limits);
        if (!run.ending.exited() || run.ending.code != 0 || run.out != "ready\n") {
            evidence.output = folder.tidied(run.out + run.err);
            return Problem{Cause::HostUnsound, evidence};
        }
    }
    return std::nullopt;
}

} // namespace ttt
