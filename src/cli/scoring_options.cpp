#include "cli/scoring_options.hpp"

#include "cli/spelling.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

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

} // namespace

Scoring scoringFrom(const Arguments& arguments, const Assignment& assignment) {
    Scoring scoring{assignment.weights};
    for (const std::string& setting : arguments.all("points")) {
        setPoints(setting, assignment.checks, scoring.weights);
    }
    return scoring;
}

} // namespace ttt
