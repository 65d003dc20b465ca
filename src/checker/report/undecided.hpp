// The students whose scores are not final, as the start of a marks file.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// The checks that a person must decide, with their points, or nothing if most checks are open.
std::string fewOpenChecks(const ScoredHandIn& handIn);

class Undecided {
public:
    /// Takes no notice of one whose score is final.
    void add(const ScoredHandIn& handIn);

    bool empty() const { return names.empty(); }

    /// Who they are, and then the instructions and the lines.
    std::string message() const;

    std::string instructions() const;

    /// A header, and an empty row for each.
    std::string lines() const;

private:
    std::vector<std::string> names;
    std::vector<std::string> summaries;
    std::vector<std::string> columns;
    Points total;
};

} // namespace ttt
