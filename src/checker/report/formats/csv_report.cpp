// For spreadsheets: our own table of all the checks.

#include "base/text.hpp"
#include "report/formats/csv.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

class CsvReport final : public EitherReport {
public:
    explicit CsvReport(const ReportStyle& style) : hasMarks(isOneOf("marks", style.scoredWith)) {
        for (const std::string& id : style.assignment.csvColumns) {
            places.emplace(id, places.size());
        }
    }

    void add(const WordedCheck& check) override {
        addRow({.student = {check.name},
                .program = {.checks = {{"replay", check.status}}},
                .score = {check.status, check.earned(), Points::whole(check.points)}},
               "", "");
    }

    void add(const ScoredHandIn& submission) override {
        std::string headings = ",id,late";
        std::string cells =
            ',' + csvCell(submission.student.id) + (submission.student.late ? ",yes" : ",no");
        if (hasMarks) {
            headings += ",teacher_marks,teacher_comment";
            cells += ',' + csvCell(submission.teachersMarks()) + ',' +
                     csvCell(replaced(submission.comment, "\n", " "));
        }
        addRow(submission, headings, cells);
    }

    std::string finish() override { return std::move(text); }

private:
    void addRow(const ScoredHandIn& submission, const std::string& lastHeadings,
                const std::string& lastCells) {
        std::vector<std::string> heading = {"name", "verdict", "score", "max_score"};
        std::vector<std::string> row = {
            csvCell(submission.student.name), std::string(statusName(submission.score.verdict)),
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
            heading.push_back(csvCell(id));
            row.emplace_back(statusName(status));
        }
        if (text.empty()) {
            text = joined(heading, ",") + ",notes" + lastHeadings + '\n';
        }
        text += joined(row, ",") + ',' + csvCell(joined(submission.program.notes, "; ")) +
                lastCells + '\n';
    }

    bool hasMarks;
    std::map<std::string, std::size_t> places;
    std::string text;
};

} // namespace

std::unique_ptr<EitherReport> csvReport(const ReportStyle& style) {
    return std::make_unique<CsvReport>(style);
}

} // namespace ttt
