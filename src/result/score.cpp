#include "result/score.hpp"

#include <cassert>

namespace ttt {

Score scoreOf(const std::vector<CheckResult>& checks, const Weights& weights) {
    assert(!checks.empty() && checks.front().id == COMPILES);
    Score score;
    bool anyFailed = false;
    bool anyUnknown = false;
    for (const CheckResult& check : checks) {
        const int points = weights.at(check.id);
        const Status status = statusOf(check.verdict);
        score.outOf += points;
        score.points += status == Status::Pass ? points : 0;
        anyFailed |= points > 0 && status == Status::Fail;
        anyUnknown |= points > 0 && status == Status::Unknown;
    }
    if (anyFailed || anyUnknown) {
        score.verdict = anyFailed ? Status::Fail : Status::Unknown;
    }
    // Of a source that does not compile, there is nothing more to find out.
    score.needsReview = anyUnknown && statusOf(checks.front().verdict) != Status::Fail;
    return score;
}

} // namespace ttt
