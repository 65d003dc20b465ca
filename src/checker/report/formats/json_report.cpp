// Our own JSON. For a class it is the results file, and holds all that any other format needs.
#include "report/report.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/json.hpp"

#include <boost/algorithm/hex.hpp>

namespace ttt {
namespace {

/// The whole of it is in the case's own file.
constexpr std::size_t MAX_CASE_INPUT = 10000;

void addText(Json& fields, const char* key, const std::string& text) {
    if (!text.empty()) {
        fields[key] = text;
    }
}

void addFlag(Json& fields, const char* key, bool isSet) {
    if (isSet) {
        fields[key] = true;
    }
}

void addHex(Json& fields, const char* key, const std::string& bytes) {
    fields[std::string(key) + "_hex"] = boost::algorithm::hex(bytes);
}

/// JSON holds only UTF-8, but a name or an input must come back byte for byte.
void keepBytes(Json& fields, const char* key, const std::string& bytes) {
    if (!isUtf8(bytes)) {
        addHex(fields, key, bytes);
    }
}

void addEvidence(Json& fields, const WordedCheck& check) {
    addText(fields, "cause", check.cause);
    if (!check.advice.empty()) {
        fields["student_message"] = check.message;
        fields["advice"] = check.advice;
    }
    addText(fields, "expected", check.expected);
    addText(fields, "hint", check.hint);
    addText(fields, "screen", check.screen);
    addText(fields, "transcript", check.transcript);
    if (!check.boards.empty()) {
        fields["boards"] = check.boards;
        fields["marked_cells"] = check.markedCells;
    }
    if (const auto& parts = check.parts) {
        fields["parts"] = {
            {"working", parts->working}, {"undecided", parts->undecided}, {"all", parts->all}};
    }
    addFlag(fields, "input_is_cut", check.inputIsCut);
    keepBytes(fields, "transcript", check.transcript);
    if (!check.input.empty() && !(check.input.ends_with('\n') && isUtf8(check.input))) {
        addHex(fields, "input", check.input);
    }
}

Json checksOf(const WordedProgram& program, const Weights& weights) {
    Json checks = Json::array();
    for (const WordedCheck& check : program.checks) {
        Json fields = {{"id", check.name},
                       {"status", statusName(check.status)},
                       {"points", weights.at(check.name)},
                       {"message", check.messageAndAdvice()},
                       {"input", splitLines(check.input)},
                       {"output", check.output},
                       {"diff", check.diff}};
        addEvidence(fields, check);
        addFlag(fields, "hidden", check.hidden);
        keepBytes(fields, "id", check.name);
        checks.push_back(std::move(fields));
    }
    return checks;
}

Json conventionOf(const WordedProgram& program) {
    return program.convention.empty() ? Json() : Json(program.convention);
}

void addOrigin(Json& fields, const Student& student) {
    addText(fields, "download", student.download);
    addText(fields, "site", student.site);
    addFlag(fields, "is_group", student.isGroup);
    addText(fields, "file_prefix", student.filePrefix);
    keepBytes(fields, "name", student.name);
    keepBytes(fields, "id", student.id);
    keepBytes(fields, "download", student.download);
    keepBytes(fields, "file_prefix", student.filePrefix);
}

/// Under other weights, another of them may count.
Json programsOf(const WordedHandIn& handIn, const Weights& weights) {
    Json programs = Json::array();
    for (const WordedProgram& program : handIn.programs) {
        programs.push_back({{"program", program.name},
                            {"files", program.files},
                            {"convention", conventionOf(program)},
                            {"notes", program.notes},
                            {"checks", checksOf(program, weights)}});
    }
    return programs;
}

/// These say how the score came about. No reader needs them, so marks can be taken back.
void addScoring(Json& fields, const ScoredHandIn& submission) {
    for (std::size_t at = 0; at < submission.score.checks.size(); ++at) {
        const CheckScore& check = submission.score.checks[at];
        if (check.basis != CheckScore::Basis::Status) {
            const bool isTeachers = check.basis == CheckScore::Basis::Teacher;
            fields["checks"][at][isTeachers ? "teacher_points" : "partial_points"] =
                numberOf(check.earned);
        }
    }
    if (submission.score.isTeachers) {
        fields["teacher_score"] = numberOf(submission.score.unscaled);
    }
    addText(fields, "teacher_comment", submission.comment);
}

class JsonReport final : public Report {
public:
    explicit JsonReport(ReportStyle chosen) : style(std::move(chosen)) {}

    void addCase(const WordedCheck& check) override {
        ++(check.passed() ? passed : failed);
        Json fields = {{"name", check.name},
                       {"status", statusName(check.status)},
                       {"message", visibleLines(check.messageAndAdvice())},
                       {"diff", visibleLines(check.diff)},
                       {"input", splitLines(shortened(check.input, MAX_CASE_INPUT))}};
        addText(fields, "cause", check.cause);
        listing.add(fields);
    }

    void addSubmission(const ScoredHandIn& submission) override {
        const Weights& weights = style.assignment.weights;
        const WordedProgram& measured = submission.measured->programs[submission.best];
        Json fields = {{"name", submission.student.name},
                       {"verdict", statusName(submission.score.verdict)},
                       {"score", numberOf(submission.score.points)},
                       {"max_score", numberOf(submission.score.outOf)},
                       {"needs_review", submission.score.needsReview},
                       {"convention", conventionOf(measured)},
                       {"notes", submission.program.notes},
                       {"checks", checksOf(measured, weights)},
                       {"id", submission.student.id},
                       {"late", submission.student.late},
                       {"program", measured.name},
                       {"files", measured.files}};
        addOrigin(fields, submission.student);
        if (submission.measured->programs.size() > 1) {
            fields["programs"] = programsOf(*submission.measured, weights);
        }
        addScoring(fields, submission);
        listing.add(fields);
    }

    std::string finish() override {
        if (style.subject == Subject::Cases) {
            return listing.finish({{"passed", passed}, {"failed", failed}}, "cases");
        }
        const std::vector<std::string>& checks = style.assignment.checks;
        Json order = Json::array();
        for (const std::string& id : style.assignment.csvColumns) {
            order.push_back(std::ranges::find(checks, id) - checks.begin());
        }
        return listing.finish({{"scope", style.assignment.scope}}, "submissions",
                              {{"format_version", RESULTS_VERSION},
                               {"csv_order", order},
                               {"scored_with", style.scoredWith}});
    }

private:
    ReportStyle style;
    Listing listing;
    std::size_t passed = 0;
    std::size_t failed = 0;
};

} // namespace

std::unique_ptr<Report> jsonReport(const ReportStyle& style) {
    return std::make_unique<JsonReport>(style);
}

} // namespace ttt
