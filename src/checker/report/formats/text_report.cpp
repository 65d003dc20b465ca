// For people: what failed and why, then the table of the class, then the count.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/case_list.hpp"
#include "report/formats/details.hpp"
#include "report/formats/feedback.hpp"
#include "report/formats/writers.hpp"

#include <utility>

namespace ttt {
namespace {

class TextReport final : public EitherReport {
public:
    explicit TextReport(ReportStyle chosen) : style(std::move(chosen)), cases(style.paint) {}

    void add(const WordedCheck& check) override {
        count(check.status);
        cases.add(check);
    }

    void add(const ScoredHandIn& submission) override {
        const Status verdict = submission.score.verdict;
        count(verdict);
        const bool marked = !submission.teachersMarks().empty();
        const std::string failed = submission.failedChecks();
        rows.push_back({visible(submission.student.name), verdict, submission.scoreText(),
                        std::string(trimmed(failed + (marked ? " (the teacher's mark)" : "")))});
        const bool nothingToSay = verdict == Status::Pass && !marked && submission.remarks.empty();
        if (nothingToSay && style.subject == Subject::ManySubmissions) {
            return;
        }
        const std::string moves = submission.program.convention.empty()
                                      ? ""
                                      : " (moves: " + submission.program.convention + ')';
        const std::string title = style.paint(color::BOLD, rows.back().name) + ": " +
                                  style.paint(statusColor(verdict), statusName(verdict)) + ", " +
                                  rows.back().score + moves;
        text += style.paint.enabled ? title + '\n' : wrapped(title, WIDTH, "  ");
        const bool isAlone = style.subject == Subject::OneSubmission;
        text +=
            detailsOf(submission, isAlone ? Audience::Student : Audience::Teacher, style.paint) +
            '\n';
    }

    std::string finish() override {
        if (style.subject == Subject::ManySubmissions) {
            addTable();
            text += indented(style.assignment.scope, "");
        }
        return cases.text() + text + closingLine(counts);
    }

private:
    struct Row {
        std::string name;
        Status verdict;
        std::string score;
        std::string failures;
    };

    void count(Status status) { ++counts[static_cast<std::size_t>(status)]; }

    void addTable() {
        constexpr std::string_view HEADING = "Submission";
        std::size_t width = HEADING.size();
        std::size_t scoreWidth = LABEL_WIDTH;
        for (const Row& row : rows) {
            width = std::max(width, columnsOf(row.name));
            scoreWidth = std::max(scoreWidth, row.score.size());
        }
        text += style.paint(color::BOLD, padded(HEADING, width) + "Verdict  " +
                                             padded("Score", scoreWidth) + "Failed") +
                '\n';
        for (const Row& row : rows) {
            text +=
                padded(row.name, width) +
                style.paint(statusColor(row.verdict), padded(statusName(row.verdict), LABEL_WIDTH));
            text += row.failures.empty() ? row.score : padded(row.score, scoreWidth) + row.failures;
            text += '\n';
        }
        text += '\n';
    }

    ReportStyle style;
    CaseList cases;
    std::string text;
    std::vector<Row> rows;
    std::array<std::size_t, 3> counts{};
};

} // namespace

std::unique_ptr<EitherReport> textReport(const ReportStyle& style) {
    return std::make_unique<TextReport>(style);
}

} // namespace ttt
