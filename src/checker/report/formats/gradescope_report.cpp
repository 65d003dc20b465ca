// The results file of a Gradescope autograder.
#include "report/report.hpp"

#include "base/unicode.hpp"
#include "report/formats/feedback.hpp"
#include "report/formats/json.hpp"
#include "report/wording/scores.hpp"

namespace ttt {
namespace {

class GradescopeReport final : public Report {
public:
    explicit GradescopeReport(const ReportStyle& style)
        : subject(style.subject), scope(style.assignment.scope) {}

    void addCase(const WordedCheck& check) override {
        score += check.earned();
        WordedCheck shown = check;
        shown.advice.clear();
        addTest("", shown);
    }

    void addSubmission(const ScoredHandIn& whole) override {
        const ScoredHandIn submission = forStudent(whole);
        const std::string prefix =
            subject == Subject::ManySubmissions ? submission.student.name + ": " : "";
        if (submission.score.needsReview) {
            summary += prefix + "A person must look at this submission: some checks could not be "
                                "decided, so the score is not final.\n";
        }
        score += submission.score.points;
        for (const std::string& remark : submission.remarks) {
            summary.append(prefix).append(remark).append("\n");
        }
        for (const std::string& note : submission.program.notes) {
            summary.append(prefix).append("Note: ").append(note).append("\n");
        }
        for (const WordedCheck& check : submission.program.checks) {
            addTest(prefix, check);
        }
    }

    std::string finish() override {
        summary += scope;
        // Without these formats Gradescope would render a program's output as HTML.
        return listing.finish({{"score", numberOf(score)},
                               {"output", visibleLines(summary)},
                               {"output_format", "text"},
                               {"test_output_format", "text"},
                               {"test_name_format", "text"}},
                              "tests");
    }

private:
    void addTest(const std::string& prefix, const WordedCheck& check) {
        Json test = {
            {"name", visible(prefix + check.name)},
            {"score", numberOf(check.earned())},
            {"max_score", check.points},
            {"status", check.passed() ? "passed" : "failed"},
            {"output", subject == Subject::Cases ? check.explanation() : feedbackOn(check, WIDTH)},
            {"output_format", "text"}};
        if (check.status == Status::Unknown) { // With a score of 0 it would be shown as failed.
            test.erase("status");
            test.erase("score");
        }
        listing.add(test);
    }

    Subject subject;
    std::string scope;
    Listing listing;
    std::string summary;
    Points score;
};

} // namespace

std::unique_ptr<Report> gradescopeReport(const ReportStyle& style) {
    return std::make_unique<GradescopeReport>(style);
}

} // namespace ttt
