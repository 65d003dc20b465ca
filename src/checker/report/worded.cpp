#include "report/worded.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/marks_columns.hpp"

namespace ttt {

WordedCheck WordedCheck::withoutEvidence() const {
    return {.name = name,
            .status = status,
            .points = points,
            .hidden = hidden,
            .score = score,
            .award = award,
            .isSuperseded = isSuperseded};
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

std::string WordedCheck::explanation(Paint paint) const {
    std::string text = indented(message, "") + indented(advice, "") + indented(award, "");
    if (!input.empty()) {
        text += "Input, with Enter after each: " + typedLines() + '\n';
    }
    return visibleLines(text) + paintedDiff(visibleLines(diff), paint) +
           visibleLines(indented(output, "| "));
}

std::string ScoredHandIn::scoreText() const {
    return (score.needsReview ? "?" : score.points.text()) + '/' + score.outOf.text();
}

std::string ScoredHandIn::failedChecks() const {
    std::vector<std::string> names;
    for (const WordedCheck& check : program.checks) {
        if (check.status == Status::Fail && check.points > 0) {
            names.push_back(visible(check.name));
        }
    }
    return joined(names, ", ");
}

std::string ScoredHandIn::teachersMarks() const {
    std::vector<std::string> given;
    if (marks.whole) {
        const std::string title = marks.wholeOutOf ? scoreTitleFor(*marks.wholeOutOf) : "score";
        given.push_back(title + '=' + marks.whole->text());
    }
    if (!score.adjustment.isZero()) {
        given.push_back("adjust=" + score.adjustment.text());
    }
    for (const WordedCheck& check : program.checks) {
        if (check.score.basis == CheckScore::Basis::Teacher) {
            given.push_back(visible(check.name) + '=' + check.score.earned.text());
        }
    }
    return joined(given, "; ");
}

std::string paintedDiff(std::string_view diff, Paint paint) {
    constexpr std::array COLORS = {color::RED, color::GREEN, color::CYAN};
    std::string text;
    for (const std::string_view line : splitLines(diff)) {
        const std::size_t kind =
            line.empty() ? COLORS.size() : std::string_view("-+@").find(line[0]);
        text.append(kind < COLORS.size() ? paint(COLORS[kind], line) : line).append("\n");
    }
    return text;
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
