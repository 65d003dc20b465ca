#include "result/score.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace ttt {
namespace {

CheckScore scoreOfCheck(const Measure& measure, const Scoring& scoring,
                        const TeachersMarks& marks) {
    const Points worth = Points::whole(scoring.weights.at(measure.id));
    CheckScore score{measure.status};
    if (const auto mark = marks.checks.find(measure.id); mark != marks.checks.end()) {
        score.basis = CheckScore::Basis::Teacher;
        score.earned = mark->second;
        score.status = score.earned == worth ? Status::Pass : Status::Fail;
    } else if (measure.status == Status::Pass) {
        score.earned = worth;
    } else if (measure.status == Status::Unknown) {
        score.open = !worth.isZero();
    } else if (scoring.partial && !worth.isZero() && measure.parts &&
               measure.parts->working + measure.parts->undecided > 0) {
        score.basis = CheckScore::Basis::Parts;
        score.earned = worth.share(measure.parts->working, measure.parts->all);
        score.open = measure.parts->undecided > 0;
    }
    score.lost = score.open ? Points() : worth - score.earned;
    return score;
}

/// If the source does not compile, a person could find out no more than we did. So the checks that
/// could not be run are not left open, and their points are shown as lost by `compiles`.
void closeUnbuilt(Score& score, const std::vector<Measure>& measures, const Weights& weights) {
    CheckScore& compiles = score.compiles();
    for (std::size_t at = 1; at < measures.size(); ++at) {
        if (CheckScore& check = score.checks[at]; std::exchange(check.open, false)) {
            compiles.lost += Points::whole(weights.at(measures[at].id)) - check.earned;
        }
    }
}

/// True once the program was seen to work, or the teacher has marked what would have shown that.
bool isProven(const std::vector<Measure>& measures, const TeachersMarks& marks,
              bool rivalIsUnbuilt) {
    if (measures.front().status == Status::Fail) {
        return marks.checks.contains(measures.front().id);
    }
    return std::any_of(measures.begin() + 1, measures.end(), [&](const Measure& measure) {
        const bool works = measure.status == Status::Pass && !rivalIsUnbuilt;
        return !measure.ofSource && (works || marks.checks.contains(measure.id));
    });
}

void takeTeachersScore(Score& score, Points whole) {
    score.isTeachers = true;
    score.base = whole;
    for (CheckScore& check : score.checks) {
        check.open = false;
        check.lost = {};
    }
}

/// The adjustment comes before the penalty, and neither leads below 0.
void addUp(Score& score, const Scoring& scoring, Points adjustment, bool late) {
    score.adjustment = adjustment;
    score.penalty = late ? scoring.latePenalty : Points();
    Points adjusted = score.base;
    adjusted += adjustment;
    score.unscaled = std::max(Points(), adjusted - score.penalty);
    score.outOf = scoring.outOf.value_or(score.total);
    score.points = scoring.outOf
                       ? score.outOf.share(score.unscaled.hundredths, score.total.hundredths)
                       : score.unscaled;
}

} // namespace

Points Scoring::total() const {
    Points sum;
    for (const auto& [id, weight] : weights) {
        sum += Points::whole(weight);
    }
    return sum;
}

Score scoreOf(const std::vector<Measure>& measures, const Scoring& scoring,
              const TeachersMarks& marks, Circumstances circumstances) {
    assert(!measures.empty() && measures.front().id == COMPILES);
    Score score;
    bool anyFailed = false;
    for (const Measure& measure : measures) {
        const int weight = scoring.weights.at(measure.id);
        const CheckScore& check = score.checks.emplace_back(scoreOfCheck(measure, scoring, marks));
        score.total += Points::whole(weight);
        score.base += check.earned;
        anyFailed |= weight > 0 && check.status == Status::Fail;
    }
    const bool anyOpen = std::ranges::any_of(score.checks, &CheckScore::open);
    if (anyFailed || anyOpen) {
        score.verdict = anyFailed ? Status::Fail : Status::Unknown;
    }
    // If the teacher has marked `compiles` as passed, the other checks stay open for them to
    // decide.
    if (measures.front().status == Status::Fail && score.compiles().status == Status::Fail) {
        closeUnbuilt(score, measures, scoring.weights);
    }
    if (marks.whole) {
        takeTeachersScore(score, *marks.whole);
        score.verdict = score.base == score.total ? Status::Pass : Status::Fail;
    }
    const bool isOpen = std::ranges::any_of(score.checks, &CheckScore::open);
    score.isProposed = !isOpen && !score.isTeachers && !scoring.acceptsProposed &&
                       score.base < score.total &&
                       !isProven(measures, marks, circumstances.rivalIsUnbuilt);
    score.needsReview = isOpen || score.isProposed;
    addUp(score, scoring, marks.adjustment, circumstances.late);
    return score;
}

std::size_t bestOf(const std::vector<Score>& scores) {
    // A program that we could not build may be the real one, so only full marks outrank it. Of
    // equal scores, one that may yet rise is the better.
    const auto rankOf = [](const Score& score) {
        const bool unbuilt = score.compiles().status == Status::Unknown;
        return std::tuple(score.verdict == Status::Pass, unbuilt, score.base,
                          score.needsReview && !score.isProposed);
    };
    return static_cast<std::size_t>(std::ranges::max_element(scores, {}, rankOf) - scores.begin());
}

} // namespace ttt
