// Holding a run against what a case expects.
#pragma once

#include "result/problem.hpp"
#include "transcript/cases/case.hpp"
#include "transcript/compare/leniency.hpp"
#include "transcript/terminal_run.hpp"
#include "transcript/validator.hpp"

namespace ttt {

/// More entries than this are not worth a second run to place them in a diff.
constexpr std::size_t MAX_WATCHED_ENTRIES = 1000;

struct ReplayOptions {
    Limits limits;
    Leniency leniency;
    bool terminal = false;                ///< Each prompt must come before the wait for its entry.
    const Validator* validator = nullptr; ///< It judges stdout in place of the comparison.
};

/// A problem comes with CaseEvidence.
Verdict judgeRun(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options);

/// How the run stopped, if it crashed or met a limit.
std::optional<Stop> breakdownOf(const Run& run);

/// Why the files that a run left cannot be kept as the expected ones.
std::optional<Unkept> whyFilesUnfit(const std::vector<WrittenFile>& wanted, const Run& run,
                                    const Limits& limits);

/// The entries of a case, each where the program waited for it.
std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end);

} // namespace ttt
