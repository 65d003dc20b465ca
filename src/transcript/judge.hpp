// Holding a run against what a case expects.
#pragma once

#include "report/result.hpp"
#include "transcript/cases/case.hpp"
#include "transcript/compare/leniency.hpp"
#include "transcript/lock_step.hpp"

namespace ttt {

/// More entries than this are not worth a second run to place them in a diff.
constexpr std::size_t MAX_WATCHED_ENTRIES = 1000;

struct ReplayOptions {
    Limits limits;
    Leniency leniency;
    bool terminal = false; ///< Each prompt must come before the wait for its entry.
};

/// A pass, or a failure with its place, its cause and a diff. The name is left to the caller.
WordedCheck judgeRun(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options);

/// Why a run is not fit to be kept as a golden file, or nothing.
std::string whyUnfit(const Run& run, const Limits& limits);

/// The entries of a case, each where the program waited for it.
std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end);

} // namespace ttt
