#include "report/formats/feedback.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

bool haveOneCause(const WordedCheck& first, const WordedCheck& second) {
    if (first.status != second.status || first.isNote() != second.isNote() ||
        !first.award.empty() || !second.award.empty()) {
        return false;
    }
    // Two undecided checks may share a cause and differ in their messages, and then both are shown.
    return first.cause == second.cause && first.symptom == second.symptom &&
           (first.status == Status::Fail || first.message == second.message);
}

} // namespace

std::vector<Group> groupByCause(const std::vector<WordedCheck>& checks) {
    std::vector<Group> groups;
    for (const WordedCheck& check : checks) {
        const auto group = std::ranges::find_if(
            groups, [&](const Group& other) { return haveOneCause(*other.front(), check); });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(&check);
    }
    return groups;
}

bool isWorthPoints(const Group& group) {
    return std::ranges::any_of(group, [](const WordedCheck* check) { return check->points > 0; });
}

std::string headingOf(const Group& group) {
    std::vector<std::string> names;
    for (const WordedCheck* check : group) {
        const Points lost = check->score.lost;
        names.push_back(visible(check->name) + (lost.isZero() ? "" : " (-" + lost.text() + ')'));
    }
    return joined(names, ", ");
}

std::string feedbackOn(const WordedCheck& check, std::size_t width, Paint paint) {
    std::string text;
    const auto add = [&](const std::string& label, const std::string& words) {
        text += words.empty() ? "" : wrapped(label + visibleLines(words), width, "  ");
    };
    add("", check.award);
    add("Typed, with Enter after each: ", check.typedLines());
    add("Expected: ", check.expectation());
    add("Printed: ", check.printedPart);
    add(check.status == Status::Fail ? check.failureLabel() + ' ' : "", check.message);
    text += paintedDiff(wrapped(visibleLines(check.diff), width, "  "), paint);
    text += wrapped(indented(visibleLines(check.output), "| "), width, "|   ");
    add("Hint: ", check.hint);
    return text;
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view indent) {
    const std::string spaced = replaced(text, "\t", "    ");
    std::string result;
    for (std::string_view line : splitLines(spaced)) {
        for (std::size_t room = width; true; room = width - indent.size()) {
            std::string_view rest = line;
            std::size_t columns = 0;
            for (std::string_view after = rest; !after.empty(); rest = after) {
                takeCharacter(after);
                if (columns += columnsOf(rest.substr(0, rest.size() - after.size()));
                    columns > room) {
                    break;
                }
            }
            const std::size_t fits = line.size() - rest.size();
            const std::size_t space = line.rfind(' ', fits);
            const bool atSpace =
                !rest.empty() && space != std::string_view::npos && space > fits / 2;
            result.append(line.substr(0, atSpace ? space : fits)).append("\n");
            line.remove_prefix(atSpace ? space + 1 : fits);
            if (line.empty()) {
                break;
            }
            result += indent;
        }
    }
    return result;
}

} // namespace ttt
