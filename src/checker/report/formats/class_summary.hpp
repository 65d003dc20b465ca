// The top of a class's page: how the scores lie, and which bugs are common.
#pragma once

#include "report/pass_rates.hpp"

namespace ttt {

class ClassSummary {
public:
    void add(const ScoredHandIn& handIn);

    /// As markup: the median, the counts and a chart.
    std::string scores() const;

    /// As markup: a table by cause, with the commonest first.
    std::string bugs() const;

    /// As markup: a table of the checks.
    std::string passRates() const;

private:
    struct Bug {
        std::string expected;
        std::vector<std::string> checks;
        std::size_t students = 0;
    };

    void addBugs(const WordedProgram& program);
    std::string chart() const;

    std::size_t students = 0;
    std::vector<Points> finalScores;
    Points outOf;
    PassRates rates;
    std::map<std::string, Bug> byCause;
};

} // namespace ttt
