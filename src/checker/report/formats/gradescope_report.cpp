// The results file of a Gradescope autograder.

#include "base/unicode.hpp"
#include "report/formats/feedback.hpp"
#include "report/formats/json.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

Json testFor(const std::string& name, const WordedCheck& check, const std::string& output) {
    Json test = {{"name", visible(name)},     {"score", numberOf(check.earned())},
                 {"max_score", check.points}, {"status", check.passed() ? "passed" : "failed"},
                 {"output", output},          {"output_format", "text"}};
    if (check.status == Status::Unknown || check.isNote()) { // A score of 0 is shown as failed.
        test.erase("status");
        test.erase("score");
    }
    return test;
}

std::string wholeFile(const Listing& tests, Points score, const std::string& summary) {
    // Without these formats Gradescope would render a program's output as HTML.
    return tests.finish({{"score", numberOf(score)},
                         {"output", visibleLines(summary)},
                         {"output_format", "text"},
                         {"test_output_format", "text"},
                         {"test_name_format", "text"}},
                        "tests");
}

class GradescopeOfCases final : public CaseReport {
public:
    void add(const WordedCheck& check) override {
        score += check.earned();
        listing.add(testFor(check.name, check, forStudent(check).explanation()));
    }

    std::string finish() override { return wholeFile(listing, score, ""); }

private:
    Listing listing;
    Points score;
};

class GradescopeReport final : public StudentReport {
public:
    explicit GradescopeReport(const ReportStyle& style) : subject(style.subject) {}

    void add(const StudentView& submission) override {
        const std::string prefix =
            subject == Subject::ManySubmissions ? submission->student.name + ": " : "";
        if (submission->score.needsReview) {
            summary +=
                prefix + "A person must look at this submission, so the score is not final.\n";
        }
        score += submission->score.points;
        for (const std::string& remark : submission->remarks) {
            summary.append(prefix).append(remark).append("\n");
        }
        for (const std::string& note : submission->program.notes) {
            summary.append(prefix).append("Note (costs no points): ").append(note).append("\n");
        }
        for (const WordedCheck& check : submission->program.checks) {
            const bool isIdle = check.name == WORDING && check.points == 0;
            const std::string cost = check.isNote() ? "This costs no points.\n" : "";
            listing.add(
                testFor(prefix + check.name, check, isIdle ? "" : cost + feedbackOn(check, WIDTH)));
        }
    }

    std::string finish() override { return wholeFile(listing, score, summary); }

private:
    Subject subject;
    Listing listing;
    std::string summary;
    Points score;
};

} // namespace

std::unique_ptr<CaseReport> gradescopeOfCases() {
    return std::make_unique<GradescopeOfCases>();
}

std::unique_ptr<StudentReport> gradescopeReport(const ReportStyle& style) {
    return std::make_unique<GradescopeReport>(style);
}

} // namespace ttt
