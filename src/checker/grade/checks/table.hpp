// All the checks, in the order of every report.
#pragma once

#include "grade/checks/source_rules.hpp"
#include "grade/rule/costs.hpp"
#include "result/graded.hpp"

namespace ttt {

/// Passes if the program was built.
struct BuildJudge {};

/// Replays the assignment's sample run.
struct SampleJudge {};

/// Replays one of the teacher's cases.
struct CaseJudge {
    std::size_t index = 0;
};

struct Check {
    std::string id;
    int points; ///< Unless the teacher gives others.
    std::variant<BuildJudge, GameCheck, SampleJudge, CaseJudge, SourceJudge> judge;
    bool hidden = false;

    bool readsSource() const { return std::holds_alternative<SourceJudge>(judge); }

    CheckResult resultFor(MaybeProblem problem) const {
        return {id, std::move(problem), hidden, readsSource(),
                std::holds_alternative<CaseJudge>(judge)};
    }
};

/// The checks of one run, with one for each of the teacher's cases. With no opponent, no games
/// are played.
std::vector<Check> checksFor(std::optional<Opponent> opponent, bool readsSource,
                             const std::vector<std::string>& cases);

} // namespace ttt
