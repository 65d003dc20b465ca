#include "report/formats/class_summary.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/html.hpp"
#include "report/formats/markup.hpp"

#include <array>
#include <set>

namespace ttt {
namespace {

using html::element;
using html::styled;

Points medianOf(std::vector<Points> scores) {
    std::ranges::sort(scores);
    Points middle = scores[scores.size() / 2];
    middle += scores[(scores.size() - 1) / 2];
    return middle.share(1, 2);
}

std::string counted(std::size_t count, const char* ofOne, const char* ofMany) {
    return std::to_string(count) + ' ' + (count == 1 ? ofOne : ofMany);
}

/// `side` is its width or its height.
std::string bar(const std::string& side, std::size_t count, std::size_t most) {
    return element("div", "",
                   R"(class="bar" style=")" + side + ": " +
                       std::to_string((100 * count + most - 1) / most) + "%\"");
}

} // namespace

void ClassSummary::add(const ScoredHandIn& handIn) {
    ++students;
    outOf = handIn.score.outOf;
    if (!handIn.score.needsReview) {
        finalScores.push_back(handIn.score.points);
    }
    addBugs(handIn.program);
    rates.add(handIn);
}

void ClassSummary::addBugs(const WordedProgram& program) {
    std::set<std::string> causes;
    for (const WordedCheck& check : program.checks) {
        if (check.measured != Status::Fail || check.passed() || check.points == 0) {
            continue;
        }
        Bug& bug = byCause[check.cause];
        bug.expected = check.expected;
        bug.students += causes.insert(check.cause).second ? 1 : 0;
        if (!isOneOf(check.name, bug.checks)) {
            bug.checks.push_back(check.name);
        }
    }
}

std::string ClassSummary::scores() const {
    const auto full = static_cast<std::size_t>(
        std::ranges::count_if(finalScores, [&](Points score) { return score >= outOf; }));
    const std::string counts = counted(students, "student", "students") + ": " +
                               counted(full, "has", "have") + " full marks, " +
                               std::to_string(finalScores.size() - full) + " lost points, and " +
                               counted(students - finalScores.size(), "needs", "need") + " a look.";
    if (finalScores.empty()) {
        return element("p", counts);
    }
    const std::string median =
        styled("b", "score", medianOf(finalScores).text() + '/' + outOf.text());
    return element("p", median + " is the median of " +
                            counted(finalScores.size(), "final score.", "final scores.")) +
           element("p", counts) + chart();
}

/// A column for each tenth of the total, and one for full marks.
std::string ClassSummary::chart() const {
    constexpr std::int64_t TENTHS = 10;
    std::array<std::size_t, TENTHS + 1> counts{};
    for (const Points score : finalScores) {
        const std::int64_t tenth =
            score >= outOf ? TENTHS : score.hundredths * TENTHS / outOf.hundredths;
        ++counts[static_cast<std::size_t>(tenth)];
    }
    std::string columns;
    for (std::size_t tenth = 0; tenth < counts.size(); ++tenth) {
        const std::size_t count = counts[tenth];
        const std::string stack = element("span", count == 0 ? "" : std::to_string(count)) +
                                  bar("height", count, std::ranges::max(counts));
        columns += element("div", stack, R"(class="column")") +
                   element("small", std::to_string(tenth * 10));
    }
    return element("figure",
                   element("div", columns, R"(class="chart")") +
                       styled("figcaption", "aside", "Students by score, in steps of 10 percent")) +
           '\n';
}

std::string ClassSummary::passRates() const {
    std::string rows;
    for (const PassRates::Rate& rate : rates.rates) {
        const std::size_t percent = (200 * rate.passed + students) / (2 * students);
        rows += element("tr", element("td", asMarkup(visible(rate.id))) +
                                  styled("td", "number",
                                         std::to_string(rate.passed) + " of " +
                                             std::to_string(students)) +
                                  styled("td", "number", std::to_string(percent) + '%') +
                                  element("td", bar("width", rate.passed, students))) +
                '\n';
    }
    const std::string warning = rates.warning();
    return (warning.empty() ? "" : styled("p", "fail", "Warning: " + warning + '.')) +
           element("table", R"(<tr><th>Check</th><th colspan="3">Passed</th></tr>)" + rows,
                   R"(class="bugs")");
}

std::string ClassSummary::bugs() const {
    constexpr std::size_t MOST_SHOWN = 10;
    std::vector<std::pair<std::string, Bug>> ranked(byCause.begin(), byCause.end());
    std::ranges::stable_sort(ranked, std::greater(),
                             [](auto& entry) { return entry.second.students; });
    const std::size_t rarer = ranked.size() - std::min(ranked.size(), MOST_SHOWN);
    ranked.resize(ranked.size() - rarer);
    std::string rows;
    for (const auto& [cause, bug] : ranked) {
        const std::string what = element("b", asMarkup(cause)) + ' ' +
                                 styled("span", "aside", "in " + joined(bug.checks, ", ")) +
                                 element("div", asMarkup(bug.expected));
        rows += element("tr", element("td", what) +
                                  styled("td", "number", std::to_string(bug.students)) +
                                  element("td", bar("width", bug.students, students))) +
                '\n';
    }
    if (rows.empty()) {
        return element("p", "None was found.");
    }
    return element("table", R"(<tr><th>Cause</th><th colspan="2">Students</th></tr>)" + rows,
                   R"(class="bugs")") +
           (rarer == 0
                ? ""
                : styled("p", "aside",
                         counted(rarer, "more cause is", "more causes are") + " not listed."));
}

} // namespace ttt
