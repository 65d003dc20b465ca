#include "report/result.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

bool anyWithPointsIs(const std::vector<Check>& checks, Status status) {
    return std::ranges::any_of(
        checks, [&](const Check& check) { return check.points > 0 && check.status == status; });
}

std::string typedLines(std::string_view input) {
    constexpr std::size_t MAX_SHOWN = 400;
    std::string shown;
    while (!input.empty() && shown.size() < MAX_SHOWN) {
        const std::string line = shortened(takeLine(input), MAX_SHOWN);
        shown += ' ' + (line.empty() || contains(line, " ") ? '"' + line + '"' : line);
    }
    return shown + (input.empty() ? "" : " ...");
}

} // namespace

std::string_view statusName(Status status) {
    if (status == Status::Unknown) {
        return "unknown";
    }
    return status == Status::Pass ? "pass" : "fail";
}

std::string Check::explanation() const {
    std::string text = indented(message, "") + indented(advice, "");
    if (!input.empty()) {
        text += "Input, one to a line:" + typedLines(input) + '\n';
    }
    return visibleLines(text + diff + indented(output, "| "));
}

Status Submission::verdict() const {
    if (anyWithPointsIs(checks, Status::Fail)) {
        return Status::Fail;
    }
    return anyWithPointsIs(checks, Status::Unknown) ? Status::Unknown : Status::Pass;
}

int Submission::score() const {
    int sum = 0;
    for (const Check& check : checks) {
        sum += check.score();
    }
    return sum;
}

int Submission::maxScore() const {
    int sum = 0;
    for (const Check& check : checks) {
        sum += check.points;
    }
    return sum;
}

bool Submission::needsReview() const {
    return !failedToBuild && anyWithPointsIs(checks, Status::Unknown);
}

std::string indented(std::string_view text, std::string_view prefix) {
    const std::string_view barePrefix = prefix.substr(0, prefix.find_last_not_of(' ') + 1);
    std::string result;
    for (const std::string_view line : splitLines(text)) {
        result.append(line.empty() ? barePrefix : prefix).append(line).append("\n");
    }
    return result;
}

} // namespace ttt
