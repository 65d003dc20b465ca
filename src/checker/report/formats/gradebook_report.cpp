// What each course site imports.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/csv.hpp"
#include "report/formats/details.hpp"
#include "report/formats/markup.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

constexpr const char* BLACKBOARD_HEADINGS =
    R"(,"Grading Notes","Notes Format","Feedback to Learner","Feedback Format")";

/// Both sites show a comment as HTML.
std::string asHtml(const std::string& lines) {
    return replaced(asMarkup(replaced(lines, "\t", " ")), "\n", "<br>");
}

std::string blackboardCells(const StudentView& submission) {
    const std::string feedback = "<pre>" + asHtml(studentReport(submission)) + "</pre>";
    return R"(,"","SMART_TEXT",)" + csvCell(feedback, true) + R"(,"SMART_TEXT")";
}

std::string moodleComment(const StudentView& submission) {
    std::vector<std::string> lines;
    if (const std::string failed = submission->failedChecks(); !failed.empty()) {
        lines.push_back("Failed: " + failed);
    }
    for (const WordedCheck& check : submission->program.checks) {
        if (!check.award.empty()) {
            lines.push_back(visible(check.name) + ": " + check.award);
        }
    }
    std::ranges::copy(submission->remarks, std::back_inserter(lines));
    return asHtml(joined(lines, "\n"));
}

/// A blank would erase a grade in Canvas, so a student with no final score gets no row.
class GradebookReport final : public StudentReport {
public:
    GradebookReport(Format format, ReportStyle chosen) : site(format), style(std::move(chosen)) {}

    void add(const StudentView& submission) override {
        const std::string score = submission->score.points.text();
        if (submission->score.needsReview || submission->student.id.empty()) {
            warnings.push_back(submission->student.name + " is left out of the gradebook: " +
                               (submission->student.id.empty() ? "the download gives no id"
                                                               : "a person must look"));
        } else if (site == Format::Canvas) {
            rows += csvCell(submission->student.name) + ',' + csvCell(submission->student.id) +
                    ",," + score + '\n';
        } else if (site == Format::Moodle) {
            outOf = submission->score.outOf;
            if (submission->score.points > outOf) {
                warnings.push_back(submission->student.name + " has " + submission->scoreText() +
                                   ", and Moodle skips a grade above the assignment's maximum; "
                                   "lower the bonus, or raise that maximum");
            }
            // The dash is the date of the last change. With a real date there, Moodle would
            // overwrite the teacher's own corrections without asking.
            rows += "Participant " + csvCell(submission->student.id) + ',' + score + ",-," +
                    csvCell(moodleComment(submission)) + '\n';
        } else {
            rows += csvCell(submission->student.id, true) + ',' + csvCell(score, true) +
                    (style.feedbackColumns ? blackboardCells(submission) : "") + '\n';
        }
    }

    std::string finish() override {
        if (outOf > Points::whole(100)) {
            style.warn("Moodle skips a grade above the assignment's maximum, so set that to " +
                       outOf.text() + " or scale the scores with --out-of");
        }
        std::ranges::for_each(warnings, style.warn);
        if (site == Format::Moodle) {
            return "Identifier,Grade,Last modified (grade),Feedback comments\n" + rows;
        }
        if (site == Format::Canvas) {
            return "Student,ID,Section," + csvCell(style.column) + '\n' + rows;
        }
        return "\"Username\"," + csvCell(style.column, true) +
               (style.feedbackColumns ? BLACKBOARD_HEADINGS : "") + '\n' + rows;
    }

private:
    Format site;
    ReportStyle style;
    Points outOf; ///< For Moodle.
    std::string rows;
    std::vector<std::string> warnings;
};

} // namespace

std::unique_ptr<StudentReport> gradebookReport(Format site, const ReportStyle& style) {
    return std::make_unique<GradebookReport>(site, style);
}

} // namespace ttt
