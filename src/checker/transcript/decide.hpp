// Whether a run is what its case expects. Nothing here looks for a reason.
#pragma once

#include "expect/leniency.hpp"
#include "result/problem.hpp"
#include "transcript/cases/case.hpp"
#include "transcript/compare/number_list.hpp"
#include "transcript/terminal_run.hpp"
#include "transcript/validator.hpp"

namespace ttt {

struct ReplayOptions {
    Limits limits;
    Leniency leniency;
    bool terminal = false;                ///< Each prompt must come before the wait for its entry.
    const Validator* validator = nullptr; ///< It judges stdout in place of the comparison.
    bool onlyNumbers = false;
    bool anyExitStatus = false;
};

/// How one stream of a run is held against its expectation.
enum class Comparison { Text, Screen, Numbers, Validator };

Comparison comparisonFor(const Expectation& expectation, const ReplayOptions& options);

/// What the run put into that stream. Null for a file that it did not leave.
const std::string* printedFor(const Expectation& expectation, const Run& run);

/// Which parts of a run are wrong. If it broke, no other part is looked at.
struct Decision {
    bool broke = false;                    ///< It was killed by a signal or by a limit.
    std::vector<const Expectation*> unmet; ///< They point into the case.
    bool latePrompt = false;
    Validation validation;
    bool wrongStatus = false;

    bool passes() const { return !broke && unmet.empty() && !latePrompt && !wrongStatus; }
};

Decision decide(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options);

inline bool matches(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    return decide(wanted, watched, options).passes();
}

/// False if --numbers would find nothing to compare in the case.
bool hasNumbers(const Case& wanted);

/// The part of an expectation that the program itself prints, without wildcards.
Pattern printedPartOf(const Expectation& expectation, std::string_view input);

/// For a stream that the run has left.
NumberedTexts numberedTextsOf(const Expectation& expectation, const Case& wanted,
                              const WatchedRun& watched);

/// How the run stopped, if it crashed or met a limit.
std::optional<Stop> breakdownOf(const Run& run);

/// The entries of a case, each where the program waited for it.
std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end);

/// The output with those entries in it, as a person would have seen it.
std::string screenOf(const Case& wanted, const WatchedRun& watched);

} // namespace ttt
