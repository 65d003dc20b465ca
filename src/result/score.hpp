// Scoring, as a pure function of results and weights.
#pragma once

#include "result/graded.hpp"

#include <map>

namespace ttt {

/// The points of every check, by its id. 0 makes a failure a mere note.
using Weights = std::map<std::string, int>;

struct Score {
    Status verdict = Status::Pass;
    int points = 0;
    int outOf = 0;
    bool needsReview = false; ///< The points are only a lower bound, until a person has looked.
};

Score scoreOf(const std::vector<CheckResult>& checks, const Weights& weights);

} // namespace ttt
