// From a program to the result of each game check.
#pragma once

#include "grade/learn/search.hpp"
#include "grade/model/suite.hpp"
#include "grade/rule/costs.hpp"

#include <map>

namespace ttt {

struct ExaminationOptions {
    Hints hints;
    Series suite = defaultSuite();
    std::size_t jobs = 1;
};

class Examination {
public:
    /// Learns how the program takes moves, and plays the suite.
    Examination(Runner& runner, const ExaminationOptions& options);

    Verdict verdictOn(GameCheck check) const;

    const std::optional<Dialect>& dialect() const { return discovery.dialect; }
    const Notes& notes() const { return habits; }

private:
    Hints hints;
    Discovery discovery;
    std::map<GameCheck, Verdict> verdicts;
    Notes habits;
};

} // namespace ttt
