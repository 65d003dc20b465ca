// JUnit XML. An unknown check is an `error`, and a failure worth no points is `skipped`.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/markup.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

std::string attribute(std::string_view name, std::string_view value) {
    return ' ' + std::string(name) + "=\"" + asMarkup(visible(value)) + '"';
}

class JunitReport final : public EitherReport {
public:
    explicit JunitReport(const ReportStyle& style)
        : suite(style.subject == Subject::Cases ? "replay" : "grade"),
          scope(style.assignment.scope) {}

    void add(const WordedCheck& check) override { addTest(suite, check.name, check); }

    void add(const ScoredHandIn& submission) override {
        for (const WordedCheck& check : submission.program.checks) {
            addTest(submission.student.name, submission.student.name + ": " + check.name, check);
        }
        for (const std::string& remark : submission.remarks) {
            remarks += visible(submission.student.name) + ": " + remark + '\n';
        }
    }

    std::string finish() override {
        const std::string totals = attribute("tests", std::to_string(tests)) +
                                   attribute("failures", std::to_string(failures)) +
                                   attribute("errors", std::to_string(errors));
        if (suite == "grade") {
            body += "    <system-out>" + asMarkup(remarks + scope) + "</system-out>\n";
        }
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + totals +
               ">\n  <testsuite" + attribute("name", suite) + totals +
               attribute("skipped", std::to_string(skipped)) + ">\n" + body +
               "  </testsuite>\n</testsuites>\n";
    }

private:
    void addTest(std::string_view group, std::string_view name, const WordedCheck& check) {
        ++tests;
        body += "    <testcase" + attribute("classname", group) + attribute("name", name);
        if (check.passed() && check.award.empty()) {
            body += "/>\n";
            return;
        }
        if (check.passed()) {
            body += ">\n      <system-out>" + asMarkup(check.award) +
                    "</system-out>\n    </testcase>\n";
            return;
        }
        const std::string element = countProblem(check);
        body += ">\n      <" + element +
                attribute("message", check.message.substr(0, check.message.find('\n'))) + '>' +
                asMarkup(check.explanation()) + "</" + element + ">\n    </testcase>\n";
    }

    std::string countProblem(const WordedCheck& check) {
        if (check.points == 0) {
            ++skipped;
            return "skipped";
        }
        ++(check.status == Status::Fail ? failures : errors);
        return check.status == Status::Fail ? "failure" : "error";
    }

    std::string suite;
    std::string scope;
    std::string body;
    std::string remarks;
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
    std::size_t skipped = 0;
};

} // namespace

std::unique_ptr<EitherReport> junitReport(const ReportStyle& style) {
    return std::make_unique<JunitReport>(style);
}

} // namespace ttt
