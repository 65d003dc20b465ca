// Finding where and why a run is wrong. This runs only after a failure.
#pragma once

#include "transcript/decide.hpp"

namespace ttt {

/// More entries than this are not worth a second run to place them in a diff.
constexpr std::size_t MAX_WATCHED_ENTRIES = 1000;

/// None if the decision passes. A problem comes with CaseEvidence.
MaybeProblem explain(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options,
                     const Decision& decision);

inline MaybeProblem judgeRun(const Case& wanted, const WatchedRun& watched,
                             const ReplayOptions& options) {
    return explain(wanted, watched, options, decide(wanted, watched, options));
}

} // namespace ttt
