// For spreadsheets: our own table of all the checks, and what each course site imports.
#include "report/report.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

std::string cell(std::string_view raw, bool alwaysQuoted = false) {
    std::string text = visibleWithSpaces(raw);
    if (trimmed(text).find_first_of("=+-@") == 0) { // A spreadsheet would run it as a formula.
        text.insert(0, "'");
    }
    // Semicolons too: they separate cells where the comma is the decimal point.
    const bool needsQuotes = alwaysQuoted || text.find_first_of(",;\"") != std::string::npos;
    return needsQuotes ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

class CsvReport final : public Report {
public:
    explicit CsvReport(const ReportStyle& style) {
        for (const std::string& id : style.assignment.csvColumns) {
            places.emplace(id, places.size());
        }
    }

    void addCase(const WordedCheck& check) override {
        addRow({.student = {check.name},
                .program = {.checks = {{"replay", check.status}}},
                .score = {check.status, check.earned(), Points::whole(check.points)}},
               "", "");
    }

    void addSubmission(const ScoredHandIn& submission) override {
        addRow(submission, ",id,late",
               ',' + cell(submission.student.id) + (submission.student.late ? ",yes" : ",no"));
    }

    std::string finish() override { return std::move(text); }

private:
    void addRow(const ScoredHandIn& submission, const std::string& lastHeadings,
                const std::string& lastCells) {
        std::vector<std::string> heading = {"name", "verdict", "score", "max_score"};
        std::vector<std::string> row = {
            cell(submission.student.name), std::string(statusName(submission.score.verdict)),
            submission.score.needsReview ? "" : submission.score.points.text(),
            submission.score.outOf.text()};
        std::vector<std::pair<std::string, Status>> columns;
        columns.reserve(submission.program.checks.size());
        for (const WordedCheck& check : submission.program.checks) {
            columns.emplace_back(check.name, check.status);
        }
        std::ranges::stable_sort(columns, {},
                                 [&](const auto& column) { return places[column.first]; });
        for (const auto& [id, status] : columns) {
            heading.push_back(cell(id));
            row.emplace_back(statusName(status));
        }
        if (text.empty()) {
            text = joined(heading, ",") + ",notes" + lastHeadings + '\n';
        }
        text += joined(row, ",") + ',' + cell(joined(submission.program.notes, "; ")) + lastCells +
                '\n';
    }

    std::map<std::string, std::size_t> places;
    std::string text;
};

/// A blank would erase a grade in Canvas, so a student with no final score gets no row.
class GradebookReport final : public Report {
public:
    GradebookReport(Format format, ReportStyle chosen) : site(format), style(std::move(chosen)) {}

    void addCase(const WordedCheck& /*check*/) override {
        throw std::logic_error("a gradebook holds no cases");
    }

    void addSubmission(const ScoredHandIn& submission) override {
        const std::string score = submission.score.points.text();
        if (submission.score.needsReview || submission.student.id.empty()) {
            warnings.push_back(submission.student.name + " is left out of the gradebook: " +
                               (submission.student.id.empty() ? "the download gives no id"
                                                              : "a person must look"));
        } else if (site == Format::Canvas) {
            rows += cell(submission.student.name) + ',' + cell(submission.student.id) + ",," +
                    score + '\n';
        } else if (site == Format::Moodle) {
            if (rows.empty()) {
                warnOfMoodle(submission.score.outOf);
            }
            const std::string failed = submission.failedChecks();
            rows += "Participant " + cell(submission.student.id) + ',' + score + ",-," +
                    cell(failed.empty() ? "" : "Failed: " + failed) + '\n';
        } else {
            rows += cell(submission.student.id, true) + ',' + cell(score, true) + '\n';
        }
    }

    std::string finish() override {
        std::ranges::for_each(warnings, style.warn);
        if (site == Format::Moodle) {
            return "Identifier,Grade,Last modified (grade),Feedback comments\n" + rows;
        }
        const bool canvas = site == Format::Canvas;
        return (canvas ? "Student,ID,Section," : "\"Username\",") + cell(style.column, !canvas) +
               '\n' + rows;
    }

private:
    /// Moodle skips these rows without a word. A date in them would overwrite a teacher's own
    /// corrections unasked.
    void warnOfMoodle(Points total) {
        constexpr Points USUAL_MAXIMUM = Points::whole(100);
        warnings.emplace_back(
            "to replace grades that Moodle already has, allow updating records when you "
            "upload this");
        if (total > USUAL_MAXIMUM) {
            warnings.push_back(
                "Moodle skips a grade above the assignment's maximum, so set that to " +
                total.text() + " or scale the scores with --out-of");
        }
    }

    Format site;
    ReportStyle style;
    std::string rows;
    std::vector<std::string> warnings;
};

} // namespace

std::unique_ptr<Report> csvReport(const ReportStyle& style) {
    return std::make_unique<CsvReport>(style);
}

std::unique_ptr<Report> gradebookReport(Format site, const ReportStyle& style) {
    return std::make_unique<GradebookReport>(site, style);
}

} // namespace ttt
