// The checks that replay text: the teacher's own cases, and the assignment's sample run.
#pragma once

#include "grade/model/dialect.hpp"
#include "transcript/replay.hpp"

namespace ttt {

class CaseRunner {
public:
    CaseRunner(const Supervisor& owner, const Program& tested, const ReplayOptions& chosen,
               bool hangsAtOnce)
        : supervisor(owner), program(tested), options(chosen), hangs(hangsAtOnce ? 1 : 0) {}

    WordedCheck check(const Case& wanted);
    WordedCheck checkWording(const std::optional<Dialect>& dialect);
    bool loopsAtEndOfInput(const Dialect& dialect) const;

private:
    const Supervisor& supervisor;
    const Program& program;
    ReplayOptions options;
    int hangs;
};

} // namespace ttt
