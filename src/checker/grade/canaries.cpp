#include "grade/canaries.hpp"

namespace ttt {

Verdict Canaries::faultOfHost(const Canary& canary) {
    const std::scoped_lock lock(mutex);
    if (!known.contains(&canary)) {
        known[&canary] = tryOut(canary);
    }
    return known[&canary];
}

Verdict Canaries::tryOut(const Canary& canary) const {
    BuildFolder folder(host);
    const Build build = buildCanary(folder, canary);
    NameEvidence evidence{std::string(canary.language), std::string(canary.package)};
    if (build.problem) {
        evidence.output = std::get<NameEvidence>(build.problem->evidence).output;
        return Problem{Cause::HostUnsound, evidence};
    }
    const Run run = runOnPipes(host.supervisor, build.program, "1\n", limits);
    if (run.ending.exited() && run.ending.code == 0 && run.out == "ready\n") {
        return std::nullopt;
    }
    evidence.output = folder.tidied(run.out + run.err);
    return Problem{Cause::HostUnsound, evidence};
}

} // namespace ttt
