// What a teacher should hear of a class's scores, though each is valid.
#pragma once

#include "report/marks_file.hpp"
#include "report/pass_rates.hpp"
#include "report/report.hpp"

namespace ttt {

class ClassWarnings {
public:
    /// Of the marks as a whole. `before` are the weights for which they may have been written.
    void checkMarks(const ClassMarks& marks, const Scoring& scoring, const Weights& before);

    /// `gradebook` is the site whose gradebook is written, if any.
    void checkSite(const ClassMarks& marks, const ReportStyle& style, const std::string& gradebook,
                   bool savesFeedback);

    void checkLateness(const std::vector<Student>& students);

    /// For a hand-in that is reported alone, and so is in no list of those that need a look.
    void checkHeldBack(const ScoredHandIn& handIn);

    void add(const ScoredHandIn& handIn);
    void add(std::string warning) { warnings.push_back(std::move(warning)); }

    std::vector<std::string> all() const;

private:
    /// Says what a bare number in the marks comes to, if it could be meant on the gradebook's
    /// scale.
    void checkScale(const ScoredHandIn& handIn);

    std::vector<std::string> warnings;
    PassRates rates;
};

} // namespace ttt
