// From a program to the result of each game check.
#pragma once

#include "grade/learn/search.hpp"
#include "grade/model/suite.hpp"
#include "grade/rule/faults.hpp"

namespace ttt {

struct ExaminationOptions {
    Hints hints;
    Series suite = defaultSuite();
    std::size_t jobs = 1;
};

class Examination {
public:
    /// Learns how the program takes moves, and plays the suite.
    Examination(Runner& starter, const ExaminationOptions& options);

    /// A failure counts only if its game fails again.
    Verdict judge(GameJudge check);

    const std::optional<Dialect>& dialect() const { return discovery.dialect; }
    const Notes& notes() const { return habits; }

private:
    Game replay(const Plan& plan);

    Runner& runner;
    Hints hints;
    Discovery discovery;
    Records records;
    Notes habits;
};

} // namespace ttt
