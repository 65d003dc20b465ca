// Our own JSON and Gradescope's. One file, because the JSON library is slow to compile.
#include "report/report.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"
#include "report/formats/feedback.hpp"
#include "report/wording/scores.hpp"

#include <nlohmann/json.hpp>

namespace ttt {
namespace {

using Json = nlohmann::ordered_json;

/// The whole of it is in the case's own file.
constexpr std::size_t MAX_CASE_INPUT = 10000;

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Whole points stay whole numbers.
Json numberOf(Points points) {
    return Json::parse(points.text());
}

/// An object that ends in one long array, held as text with an item to a line.
class Listing {
public:
    void add(const Json& item) { items.append(items.empty() ? "\n" : ",\n").append(dumped(item)); }

    std::string finish(Json head, const char* arrayName) const {
        constexpr std::string_view CLOSING = "]}";
        head[arrayName] = Json::array();
        std::string text = dumped(head);
        text.resize(text.size() - CLOSING.size());
        return text.append(items).append("\n").append(CLOSING).append("\n");
    }

private:
    std::string items;
};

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

class GradescopeReport final : public Report {
public:
    explicit GradescopeReport(const ReportStyle& style)
        : subject(style.subject), scope(style.scope) {}

    void addCase(const WordedCheck& check) override { addTest("", check); }

    void addSubmission(const ScoredHandIn& whole) override {
        const ScoredHandIn submission = forStudent(whole);
        const std::string prefix =
            subject == Subject::ManySubmissions ? submission.student.name + ": " : "";
        if (submission.score.needsReview) {
            summary += prefix + "A person must look at this submission: some checks could not be "
                                "decided, so the score is not final.\n";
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
        score += check.earned();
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

std::unique_ptr<Report> jsonReport(const ReportStyle& style) {
    return std::make_unique<JsonReport>(style);
}

std::unique_ptr<Report> gradescopeReport(const ReportStyle& style) {
    return std::make_unique<GradescopeReport>(style);
}

} // namespace ttt
