// The checks that replay text: the teacher's own cases, and the assignment's sample run.
#pragma once

#include "grade/model/dialect.hpp"
#include "transcript/replay.hpp"

namespace ttt {

class CaseChecker {
public:
    CaseChecker(const Supervisor& owner, const Program& tested, const ReplayOptions& chosen,
                std::span<const double> shared)
        : supervisor(owner), program(tested), options(chosen), sharedNumbers(shared) {}

    MaybeProblem check(const Case& wanted);

    /// A program that hangs before any game would hang here just the same.
    MaybeProblem checkSampleRun(const std::optional<Dialect>& dialect, bool hangsAtOnce) const;

    bool loopsAtEndOfInput(const Dialect& dialect) const;

private:
    Replayed replay(const Case& wanted) const;

    const Supervisor& supervisor;
    const Program& program;
    const ReplayOptions& options;
    std::span<const double> sharedNumbers; ///< See numbersSharedBy.
    int hangs = 0;
};

} // namespace ttt
