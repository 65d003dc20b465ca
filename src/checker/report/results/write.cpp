// The results file, which holds all that any other format needs.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/json.hpp"
#include "report/formats/writers.hpp"
#include "report/results/fields.hpp"

#include <boost/algorithm/hex.hpp>

namespace ttt {
namespace {

struct FieldWriter {
    static constexpr bool IS_READING = false;

    template <typename Container>
    void operator()(const char* key, const Container& value) const {
        if (!value.empty()) {
            fields[key] = value;
        }
    }

    void operator()(const char* key, bool isSet) const {
        if (isSet) {
            fields[key] = true;
        }
    }

    void operator()(const char* key, const std::optional<Parts>& parts) const {
        if (parts) {
            fields[key] = {
                {"working", parts->working}, {"undecided", parts->undecided}, {"all", parts->all}};
        }
    }

    void operator()(const char* key, Points points) const {
        if (!points.isZero()) {
            fields[key] = numberOf(points);
        }
    }

    void operator()(const char* key, const std::vector<SourceFile>& files) const {
        for (const SourceFile& file : files) {
            fields[key].push_back(
                {{"name", file.name}, {"text", file.text}, {"is_cut", file.isCut}});
        }
    }

    void cells(const char* key, const std::vector<int>& places) const { fields[key] = places; }

    void exact(const std::string& key, const std::string& bytes) const {
        if (!isUtf8(bytes)) {
            fields[key + "_hex"] = boost::algorithm::hex(bytes);
        }
    }

    /// A list of lines can hold neither bad UTF-8 nor a last line with no line feed. Such a text is
    /// also written whole, in hex.
    void exactLines(const std::string& key, const std::string& bytes) const {
        if (!bytes.empty() && !(bytes.ends_with('\n') && isUtf8(bytes))) {
            fields[key + "_hex"] = boost::algorithm::hex(bytes);
        }
    }

    Json& fields;
};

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
        evidenceFields(FieldWriter{fields}, check);
        checks.push_back(std::move(fields));
    }
    return checks;
}

Json conventionOf(const WordedProgram& program) {
    return program.convention.empty() ? Json() : Json(program.convention);
}

/// All of a hand-in's programs are kept, since under other weights another may be the best.
Json programsOf(const WordedHandIn& handIn, const Weights& weights) {
    Json programs = Json::array();
    for (const WordedProgram& program : handIn.programs) {
        programs.push_back({{"program", program.name},
                            {"files", program.files},
                            {"convention", conventionOf(program)},
                            {"notes", program.notes},
                            {"checks", checksOf(program, weights)}});
        programFields(FieldWriter{programs.back()}, program);
    }
    return programs;
}

Json casesOf(const Assignment& assignment) {
    Json cases = Json::array();
    for (const auto& [id, fingerprint] : assignment.fingerprints) {
        cases.push_back({{"id", id}, {"fingerprint", fingerprint}});
        FieldWriter{cases.back()}.exact("id", id);
    }
    return cases;
}

/// These fields say how the score came about. `report` never reads them, but scores afresh, so a
/// teacher can take a mark back.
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
        fields["teacher_score"] = numberOf(submission.score.base);
    }
    FieldWriter{fields}("teacher_comment", submission.comment);
}

class ResultsFile final : public ClassReport {
public:
    explicit ResultsFile(ReportStyle chosen) : style(std::move(chosen)) {}

    void add(const ScoredHandIn& submission) override {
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
        originFields(FieldWriter{fields}, submission.student);
        if (submission.measured->programs.size() > 1) {
            fields["programs"] = programsOf(*submission.measured, weights);
        }
        addScoring(fields, submission);
        FieldWriter{fields}("proposed", submission.score.isProposed);
        programFields(FieldWriter{fields}, measured);
        FieldWriter{fields}("teacher_adjustment", submission.score.adjustment);
        FieldWriter{fields}("late_penalty", submission.score.penalty);
        lookFields(FieldWriter{fields}, *submission.measured);
        listing.add(fields);
    }

    std::string finish() override {
        const std::vector<std::string>& checks = style.assignment.checks;
        Json order = Json::array();
        for (const std::string& id : style.assignment.csvColumns) {
            order.push_back(std::ranges::find(checks, id) - checks.begin());
        }
        return listing.finish({{"scope", style.assignment.scope}}, "submissions",
                              {{"format_version", RESULTS_VERSION},
                               {"csv_order", order},
                               {"scored_with", style.scoredWith},
                               {"cases", casesOf(style.assignment)}});
    }

private:
    ReportStyle style;
    Listing listing;
};

} // namespace

std::unique_ptr<ClassReport> resultsFile(const ReportStyle& style) {
    return std::make_unique<ResultsFile>(style);
}

} // namespace ttt
