#include "cli/scoring_options.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/messages.hpp"
#include "cli/spelling.hpp"

namespace ttt {
namespace {

void setPoints(const std::string& setting, const Words& checks, Weights& weights) {
    const std::size_t equals = setting.rfind('=');
    const int value =
        equals == std::string::npos ? -1 : wholeNumber(setting.substr(equals + 1)).value_or(-1);
    if (value < 0 || value > MAX_WEIGHT) {
        throw badValue("points", setting,
                       "CHECK=N, with N from 0 to " + std::to_string(MAX_WEIGHT));
    }
    const std::string name = setting.substr(0, equals);
    if (!isOneOf(name, checks)) {
        const auto intended = intendedWord(name, checks);
        throw std::runtime_error("--points: there is no check " + inQuotes(name) +
                                 (intended ? "; did you mean " + inQuotes(*intended) + '?'
                                           : "; the checks are " + joined(checks, ", ")));
    }
    weights[name] = value;
}

Points outOfFrom(const std::string& given, const Scoring& scoring) {
    const std::optional<Points> total = Points::read(given);
    if (!total || total->isZero() || contains(given, ",")) {
        throw badValue("out-of", given, "a number above 0, such as 100 or 7.5");
    }
    if (scoring.total().isZero()) {
        throw std::runtime_error("--out-of has nothing to scale, since no check is worth points");
    }
    return *total;
}

/// `--out-of 20 --late-penalty 2` looks as if it took 2 of the 20.
void warnOfPenaltysScale(const Scoring& scoring) {
    const Points total = scoring.total();
    const Points outOf = scoring.outOf.value_or(total);
    const Points penalty = scoring.latePenalty;
    if (outOf != total && !penalty.isZero() && penalty <= outOf) {
        printWarning("--late-penalty " + penalty.text() + " counts out of " + total.text() +
                     ", which is " +
                     fractionText(outOf.share(penalty.hundredths, total.hundredths), outOf) +
                     "; a percentage means the same on both scales");
    }
}

} // namespace

Scoring scoringFrom(const Arguments& arguments, const Assignment& assignment) {
    Scoring scoring{assignment.weights, arguments.has("partial")};
    scoring.acceptsProposed = arguments.has("accept-proposed");
    for (const std::string& setting : arguments.all("points")) {
        setPoints(setting, assignment.checks, scoring.weights);
    }
    if (const auto total = arguments.text("out-of")) {
        scoring.outOf = outOfFrom(*total, scoring);
    }
    if (const auto given = arguments.text("late-penalty")) {
        const std::optional<Points> penalty = readPointsOf(*given, scoring.total());
        if (!penalty || *penalty > scoring.total()) {
            throw badValue("late-penalty", *given,
                           "a share such as 10%, or points up to " + scoring.total().text());
        }
        scoring.latePenalty = *penalty;
        if (!given->ends_with('%')) {
            warnOfPenaltysScale(scoring);
        }
    }
    if (scoring.partial && !isOneOf(WINS, assignment.checks)) {
        printWarning("--partial has no effect, because there is no check " + inQuotes(WINS));
    }
    return scoring;
}

Words scoredWith(const Arguments& arguments) {
    Words names = {"partial", "out-of", "marks", "accept-proposed", "late-penalty"};
    std::erase_if(names, [&](const std::string& name) { return !arguments.has(name); });
    return names;
}

} // namespace ttt
