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

/// A program that we misread looks like one fault that fails everything. If its way of announcing a
/// result escapes us, `no-result` fails `wins`, `last-move-win`, `ties` and `winner-named`. A true
/// bug seldom fails that many. The teacher's points for one of those checks show that they have
/// looked. Cases do not count, because they are compared and not read.
std::string sweepingCauseIn(const std::vector<Measure>& measures, const Weights& weights,
                            const TeachersMarks& marks) {
    constexpr std::size_t SUSPICIOUSLY_MANY = 4;
    std::map<std::string, std::vector<std::string>> failedBy;
    for (const Measure& measure : measures) {
        const bool isOfGame = measure.id != COMPILES && !measure.ofSource && !measure.isCase;
        if (isOfGame && measure.status == Status::Fail && weights.at(measure.id) > 0) {
            failedBy[measure.cause].push_back(measure.id);
        }
    }
    const auto isMarked = [&](const std::string& id) { return marks.checks.contains(id); };
    for (const auto& [cause, checks] : failedBy) {
        if (checks.size() >= SUSPICIOUSLY_MANY && std::ranges::none_of(checks, isMarked)) {
            return cause;
        }
    }
    return "";
}

void takeTeachersScore(Score& score, Points whole, std::optional<Points> outOf) {
    score.isTeachers = true;
    score.base = outOf ? score.total.share(whole.hundredths, outOf->hundredths) : whole;
    for (CheckScore& check : score.checks) {
        check.open = false;
        check.lost = {};
    }
}

/// The adjustment comes before the penalty, and neither leads below 0.
void addUp(Score& score, const Scoring& scoring, const TeachersMarks& marks, bool late) {
    score.adjustment = marks.adjustment;
    score.penalty = late ? scoring.latePenalty : Points();
    Points adjusted = score.base;
    adjusted += score.adjustment;
    score.unscaled = std::max(Points(), adjusted - score.penalty);
    score.outOf = scoring.outOf.value_or(score.total);
    score.points = score.scaled(score.unscaled);
    if (marks.whole && marks.wholeOutOf) {
        // By way of `base`, which is rounded, 55.55 of 100 would come back from 30 points as 55.57.
        Points exact = score.outOf.share(marks.whole->hundredths, marks.wholeOutOf->hundredths);
        exact += score.scaled(score.adjustment - score.penalty);
        score.points = std::max(Points(), exact);
    }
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
        takeTeachersScore(score, *marks.whole, marks.wholeOutOf);
        score.verdict = score.base == score.total ? Status::Pass : Status::Fail;
    }
    const bool isOpen = std::ranges::any_of(score.checks, &CheckScore::open);
    if (!score.isTeachers && !scoring.acceptsProposed && score.base < score.total) {
        score.sweepingCause = sweepingCauseIn(measures, scoring.weights, marks);
        const bool mayBeOurFault = !score.sweepingCause.empty() ||
                                   !isProven(measures, marks, circumstances.rivalIsUnbuilt);
        score.isProposed = !isOpen && mayBeOurFault;
    }
    score.needsReview = isOpen || score.isProposed;
    addUp(score, scoring, marks, circumstances.late);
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
