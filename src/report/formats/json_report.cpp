// Our own JSON.
#include "report/report.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"
#include "report/formats/json.hpp"

namespace ttt {
namespace {

/// The whole of it is in the case's own file.
constexpr std::size_t MAX_CASE_INPUT = 10000;

Json withCause(Json fields, const WordedCheck& check) {
    if (!check.cause.empty()) {
        fields["cause"] = check.cause;
    }
    return fields;
}

class JsonReport final : public Report {
public:
    explicit JsonReport(const ReportStyle& style) : subject(style.subject), scope(style.scope) {}

    void addCase(const WordedCheck& check) override {
        ++(check.passed() ? passed : failed);
        listing.add(withCause({{"name", check.name},
                               {"status", statusName(check.status)},
                               {"message", visibleLines(check.message)},
                               {"diff", visibleLines(check.diff)},
                               {"input", splitLines(shortened(check.input, MAX_CASE_INPUT))}},
                              check));
    }

    void addSubmission(const ScoredHandIn& submission) override {
        Json checks = Json::array();
        for (const WordedCheck& check : submission.program.checks) {
            checks.push_back(withCause(
                {{"id", check.name},
                 {"status", statusName(check.status)},
                 {"points", check.points},
                 {"message",
                  visibleLines(check.message + (check.advice.empty() ? "" : '\n' + check.advice))},
                 {"input", splitLines(check.input)},
                 {"output", visibleLines(check.output)},
                 {"diff", visibleLines(check.diff)}},
                check));
        }
        const bool discovered = !submission.program.convention.empty();
        listing.add({{"name", submission.student.name},
                     {"verdict", statusName(submission.score.verdict)},
                     {"score", numberOf(submission.score.points)},
                     {"max_score", numberOf(submission.score.outOf)},
                     {"needs_review", submission.score.needsReview},
                     {"convention", discovered ? Json(submission.program.convention) : Json()},
                     {"notes", submission.program.notes},
                     {"checks", checks},
                     {"id", submission.student.id},
                     {"late", submission.student.late}});
    }

    std::string finish() override {
        return subject == Subject::Cases
                   ? listing.finish({{"passed", passed}, {"failed", failed}}, "cases")
                   : listing.finish({{"scope", scope}}, "submissions");
    }

private:
    Subject subject;
    std::string scope;
    Listing listing;
    std::size_t passed = 0;
    std::size_t failed = 0;
};

} // namespace

std::unique_ptr<Report> jsonReport(const ReportStyle& style) {
    return std::make_unique<JsonReport>(style);
}

} // namespace ttt
