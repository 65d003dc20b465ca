// The page on which a teacher decides: the class at a glance, and then each student.
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/class_summary.hpp"
#include "report/formats/feedback.hpp"
#include "report/formats/html.hpp"
#include "report/formats/markup.hpp"
#include "report/formats/writers.hpp"
#include "report/undecided.hpp"
#include "report/wording/scores.hpp"

namespace ttt {
namespace {

using html::element;
using html::paragraph;
using html::styled;

std::string scoreOn(const ScoredHandIn& handIn) {
    if (handIn.score.needsReview) {
        return styled("b", "unknown", handIn.scoreText());
    }
    return styled("b", handIn.score.points == handIn.score.outOf ? "pass" : "plain",
                  handIn.scoreText());
}

/// For the table of the class.
std::string standingOf(const ScoredHandIn& handIn) {
    std::vector<std::string> parts;
    if (handIn.score.needsReview) {
        parts.push_back(styled("span", "unknown", "needs a look"));
    }
    parts.push_back(asMarkup(handIn.failedChecks()));
    if (!handIn.teachersMarks().empty()) {
        parts.push_back(styled("span", "teacher", "the teacher's mark"));
    }
    std::erase(parts, "");
    return joined(parts, "; ");
}

std::string whyUndecided(const ScoredHandIn& handIn) {
    if (handIn.score.isProposed) {
        return " (" + proposedScoreOf(handIn) + " is proposed): " + groundsFor(handIn);
    }
    if (!handIn.score.sweepingCause.empty()) {
        return ": " + groundsFor(handIn);
    }
    const auto isOpen = [](const WordedCheck& check) { return check.score.open; };
    const WordedCheck& check = *std::ranges::find_if(handIn.program.checks, isOpen);
    const std::string open = fewOpenChecks(handIn);
    return (open.empty() ? "" : " (" + open + ')') + ": " +
           (check.award.empty() ? check.message : check.award);
}

std::string articleOn(const Group& group) {
    const WordedCheck& check = *group.front();
    const bool open = std::ranges::any_of(group, [](auto* each) { return each->score.open; });
    const std::string heading =
        asMarkup(headingOf(group)) + (open ? ' ' + styled("span", "unknown", "needs a look") : "");
    const std::string award = check.award.empty() ? "" : styled("p", "teacher", check.award);
    return element("article", element("h4", heading) + award + html::evidenceOf(check));
}

/// Folded, with its line numbers in a column of their own, so that they are not copied with it.
std::string listingOf(const SourceFile& file) {
    std::string numbers;
    for (std::size_t line = 1, count = splitLines(file.text).size(); line <= count; ++line) {
        numbers += std::to_string(line) + '\n';
    }
    // A browser drops a line feed at the start of a `pre`, which would shift the first number.
    const std::string columns =
        styled("pre", "numbers", numbers) + element("pre", '\n' + asMarkup(file.text));
    return element("details", element("summary", asMarkup(file.name) +
                                                     (file.isCut ? " (only its start)" : "")) +
                                  element("div", columns, R"(class="source")"));
}

std::string longestDialogueOf(const WordedProgram& program) {
    std::string_view longest;
    for (const WordedCheck& check : program.checks) {
        const std::string& dialogue = check.screen.empty() ? check.transcript : check.screen;
        longest = dialogue.size() > longest.size() ? dialogue : longest;
    }
    return longest.empty() ? ""
                           : element("article", element("h4", "The longest dialogue") +
                                                    styled("pre", "dialogue", longest));
}

std::string commandFor(const ScoredHandIn& handIn, const std::string& calledAs) {
    const std::string command = playCommandFor(handIn, calledAs);
    return command.empty() ? "" : styled("code", "command", command);
}

std::string detailsOn(const ScoredHandIn& handIn, const std::string& calledAs) {
    std::string details = paragraph("Files:", joined(handIn.program.files, ", "));
    for (const std::string& remark : handIn.remarks) {
        details += styled("p", "remark", remark);
    }
    for (const Group& group : groupByCause(handIn.program.checks)) {
        if (const WordedCheck& check = *group.front();
            (!check.message.empty() && isWorthPoints(group)) || !check.award.empty()) {
            details += articleOn(group);
        }
    }
    if (handIn.score.needsReview) {
        details += longestDialogueOf(handIn.program) + commandFor(handIn, calledAs);
    }
    for (const SourceFile& file : handIn.measured->sources) {
        details += listingOf(file);
    }
    const std::vector<std::string>& notes = handIn.program.notes;
    return details +
           (notes.empty()
                ? ""
                : styled("p", "aside", "Notes, which cost no points: " + joined(notes, "; ")));
}

class ClassPage final : public ClassReport {
public:
    explicit ClassPage(ReportStyle chosen)
        : style(std::move(chosen)), undecided(style.sharedNames, style.calledAs) {}

    void add(const ScoredHandIn& submission) override {
        const Student& student = submission.student;
        const std::string anchor = "student-" + std::to_string(++students);
        const std::string name = asMarkup(visibleWithSpaces(student.name));
        const std::string late = student.late ? ' ' + styled("span", "aside", "late") : "";
        const std::string link = element("a", name, "href=\"#" + anchor + '"');
        rows += element("tr", element("td", link + late) +
                                  element("td", scoreOn(submission), R"(class="number")") +
                                  element("td", standingOf(submission))) +
                '\n';
        sections += element("section",
                            element("h3", scoreOn(submission) + ' ' + name + late) +
                                detailsOn(submission, style.calledAs),
                            "id=\"" + anchor + '"') +
                    '\n';
        if (submission.score.needsReview) {
            std::string& list = submission.score.sweepingCause.empty() ? looks : perhapsMisread;
            list += element("li", link + asMarkup(whyUndecided(submission)) +
                                      commandFor(submission, style.calledAs)) +
                    '\n';
        }
        undecided.add(submission);
        summary.add(submission);
        if (!student.download.empty() && !isOneOf(student.download, downloads)) {
            downloads.push_back(student.download);
        }
    }

    std::string finish() override {
        std::string body = summary.scores() + element("h2", "Who needs a look");
        body += undecided.empty()
                    ? element("p", "Nobody: every score is final.")
                    : listsOfLooks() + element("p", asMarkup(undecided.instructions())) +
                          element("pre", asMarkup(undecided.lines()));
        body += element("h2", "The commonest bugs") + summary.bugs();
        body += element("h2", "Pass rates") + summary.passRates();
        body += element("h2", "The class") +
                element("table",
                        R"(<tr><th>Student</th><th class="number">Score</th><th>Failed</th></tr>)" +
                            rows,
                        R"(class="class")");
        body += checksAndScope() + element("h2", "Each student") + '\n' + sections;
        return html::page(title(), body);
    }

private:
    std::string title() const {
        const std::string given = style.column.empty() ? joined(downloads, ", ") : style.column;
        return given.empty() ? "Grades" : given;
    }

    std::string listsOfLooks() const {
        std::string lists = looks.empty() ? "" : element("ul", looks);
        if (!perhapsMisread.empty()) {
            const std::string reason =
                "These scores are held back, because " + std::string(SWEEPING_REASON) + ':';
            lists += element("p", asMarkup(reason)) + element("ul", perhapsMisread);
        }
        return lists;
    }

    std::string checksAndScope() const {
        std::vector<std::string> checks;
        for (const std::string& id : style.assignment.checks) {
            if (const int points = style.assignment.weights.at(id); points > 0) {
                checks.push_back(id + " (" + std::to_string(points) + ')');
            }
        }
        return styled("p", "aside",
                      "The checks and their points: " + joined(checks, ", ") + ". " +
                          style.assignment.scope);
    }

    ReportStyle style;
    ClassSummary summary;
    Undecided undecided;
    std::vector<std::string> downloads;
    std::size_t students = 0;
    std::string looks;
    std::string perhapsMisread;
    std::string rows;
    std::string sections;
};

} // namespace

std::unique_ptr<ClassReport> classPage(const ReportStyle& style) {
    return std::make_unique<ClassPage>(style);
}

} // namespace ttt
