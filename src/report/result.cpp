#include "report/result.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

bool anyWithPointsIs(const std::vector<WordedCheck>& checks, Status status) {
    return std::ranges::any_of(checks, [&](const WordedCheck& check) {
        return check.points > 0 && check.status == status;
    });
}

} // namespace

std::string_view statusName(Status status) {
    if (status == Status::Unknown) {
        return "unknown";
    }
    return status == Status::Pass ? "pass" : "fail";
}

std::string WordedCheck::typedLines() const {
    std::string_view rest = input;
    constexpr std::size_t MAX_SHOWN = 400;
    std::string shown;
    while (!rest.empty() && shown.size() < MAX_SHOWN) {
        const std::string line = shortened(takeLine(rest), MAX_SHOWN);
        shown += (shown.empty() ? "" : " ") +
                 (line.empty() || contains(line, " ") ? '"' + line + '"' : line);
    }
    return shown + (rest.empty() ? "" : " ...");
}

std::string WordedCheck::explanation() const {
    std::string text = indented(message, "") + indented(advice, "");
    if (!input.empty()) {
        text += "Input, one to a line: " + typedLines() + '\n';
    }
    return visibleLines(text + diff + indented(output, "| "));
}

Status WordedHandIn::verdict() const {
    if (anyWithPointsIs(checks, Status::Fail)) {
        return Status::Fail;
    }
    return anyWithPointsIs(checks, Status::Unknown) ? Status::Unknown : Status::Pass;
}

int WordedHandIn::score() const {
    int sum = 0;
    for (const WordedCheck& check : checks) {
        sum += check.score();
    }
    return sum;
}

int WordedHandIn::maxScore() const {
    int sum = 0;
    for (const WordedCheck& check : checks) {
        sum += check.points;
    }
    return sum;
}

bool WordedHandIn::needsReview() const {
    return !failedToBuild && anyWithPointsIs(checks, Status::Unknown);
}

std::string WordedHandIn::scoreText() const {
    return (needsReview() ? "?" : std::to_string(score())) + '/' + std::to_string(maxScore());
}

std::string WordedHandIn::failedChecks() const {
    std::vector<std::string> names;
    for (const WordedCheck& check : checks) {
        if (check.status == Status::Fail && check.points > 0) {
            names.push_back(visible(check.name));
        }
    }
    return joined(names, ", ");
}

std::string asMarkup(std::string_view text) {
    std::string safe = replaced(visibleLines(text), "&", "&amp;");
    safe = replaced(safe, "<", "&lt;");
    safe = replaced(safe, ">", "&gt;");
    return replaced(safe, "\"", "&quot;");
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
