#include "report/results/results_file.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/unicode.hpp"
#include "report/results/fields.hpp"
#include "report/results/json_fields.hpp"
#include "report/results/migrate.hpp"

#include <set>

namespace ttt {
namespace {

constexpr std::size_t MAX_RESULTS_MEBIBYTES = 1024;

struct FieldReader {
    static constexpr bool IS_READING = true;

    void operator()(const char* key, std::string& text) const { text = fields.textOr(key, text); }
    void operator()(const char* key, bool& flag) const { flag = fields.flag(key); }

    void operator()(const char* key, std::vector<std::string>& texts) const {
        texts = fields.texts(key);
    }

    void operator()(const char* key, std::optional<Parts>& parts) const {
        if (fields.has(key)) {
            const Fields counts = fields.object(key);
            const int all = counts.number("all", 1, MAX_WEIGHT);
            const int working = counts.number("working", 0, all);
            parts = {working, counts.number("undecided", 0, all - working), all};
        }
    }

    void operator()(const char* key, std::vector<SourceFile>& files) const {
        for (const Fields& file : fields.objects(key)) {
            files.push_back({file.text("name"), file.text("text"), file.flag("is_cut")});
        }
    }

    void cells(const char* key, std::vector<int>& places) const {
        places = fields.numbers(key, CELLS - 1);
    }

    void exact(const char* key, std::string& bytes) const { bytes = fields.bytes(key, bytes); }
    void exactLines(const char* key, std::string& bytes) const { exact(key, bytes); }

    const Fields& fields;
};

/// --save makes file names from these, and a file's name cannot be empty or hold a NUL.
void mustBeAName(const std::string& name, const Fields& fields, const char* key) {
    if (name.empty() || name.find('\0') != std::string::npos) {
        throw fields.damage(key, "is no name");
    }
}

Status statusIn(const Fields& check) {
    const std::string name = check.text("status");
    for (const Status status : {Status::Pass, Status::Fail, Status::Unknown}) {
        if (name == statusName(status)) {
            return status;
        }
    }
    throw check.damage("status", "is not pass, fail or unknown");
}

WordedCheck checkIn(const Fields& fields) {
    std::string input;
    for (const std::string& line : fields.texts("input")) {
        input += line + '\n';
    }
    WordedCheck check{.name = fields.text("id"),
                      .status = statusIn(fields),
                      .message = fields.text("message"),
                      .diff = fields.textOr("diff"),
                      .input = input,
                      .output = fields.textOr("output"),
                      .points = fields.number("points", 0, MAX_WEIGHT)};
    evidenceFields(FieldReader{fields}, check);
    mustBeAName(check.name, fields, "id");
    if (std::ranges::any_of(check.boards, [](auto& board) { return board.size() != CELLS; })) {
        throw fields.damage("boards", "has a board without nine cells");
    }
    return check;
}

WordedProgram programIn(const Fields& fields) {
    WordedProgram program{fields.textOr("program"), fields.texts("files"),
                          visible(fields.textOr("convention")), fields.texts("notes")};
    std::ranges::transform(fields.objects("checks"), std::back_inserter(program.checks), checkIn);
    programFields(FieldReader{fields}, program);
    if (program.checks.empty() || program.compiles().name != COMPILES) {
        throw fields.damage("checks", "does not start with " + std::string(COMPILES));
    }
    return program;
}

WordedHandIn submissionIn(const Fields& fields) {
    WordedHandIn handIn{{fields.text("name"), fields.textOr("id"), fields.flag("late")}};
    originFields(FieldReader{fields}, handIn.student);
    lookFields(FieldReader{fields}, handIn);
    mustBeAName(handIn.student.name, fields, "name");
    if (fields.has("programs")) {
        std::ranges::transform(fields.objects("programs"), std::back_inserter(handIn.programs),
                               programIn);
    }
    if (handIn.programs.empty()) {
        handIn.programs.push_back(programIn(fields));
    }
    return handIn;
}

Assignment assignmentIn(const Fields& file, const WordedProgram& first) {
    Assignment assignment{visible(file.textOr("scope"))};
    for (const WordedCheck& check : first.checks) {
        assignment.checks.push_back(check.name);
        assignment.weights[check.name] = check.points;
    }
    for (const int at : file.numbers("csv_order", static_cast<int>(first.checks.size()) - 1)) {
        assignment.csvColumns.push_back(assignment.checks[static_cast<std::size_t>(at)]);
    }
    for (const Fields& each : file.objects("cases")) {
        assignment.fingerprints[each.bytes("id", each.text("id"))] = each.text("fingerprint");
    }
    return assignment;
}

bool fits(const WordedHandIn& handIn, const Assignment& assignment) {
    const auto isSame = [&](const WordedCheck& check, const std::string& id) {
        return check.name == id && check.points == assignment.weights.at(id);
    };
    return std::ranges::all_of(handIn.programs, [&](const WordedProgram& program) {
        return std::ranges::equal(program.checks, assignment.checks, isSame);
    });
}

Results resultsIn(const Fields& file) {
    Results results{file.has("format_version") ? file.number("format_version", 1, 1'000'000) : 1};
    if (results.version > RESULTS_VERSION) {
        throw std::runtime_error("it is in results format " + std::to_string(results.version) +
                                 ", which needs a later release");
    }
    if (!file.has("submissions")) {
        throw std::runtime_error("it has no submissions, so grade --format json did not write it");
    }
    results.scoredWith = file.texts("scored_with");
    Migration migration(results.version);
    std::set<std::string> names;
    for (const Fields& fields : file.objects("submissions")) {
        WordedHandIn& handIn = results.handIns.emplace_back(submissionIn(fields));
        migration.apply(handIn);
        if (results.handIns.size() == 1) {
            results.assignment = assignmentIn(file, handIn.programs.front());
        }
        if (!fits(handIn, results.assignment)) {
            throw fields.damage("checks", "has other checks or points than the first student's");
        }
        if (!names.insert(handIn.student.name).second) {
            throw fields.damage("name", "is that of an earlier student");
        }
    }
    if (results.handIns.empty()) {
        throw file.damage("submissions", "is empty");
    }
    return results;
}

} // namespace

Results readResults(const std::string& path) {
    const std::string text = decodeText(readFile(path, MAX_RESULTS_MEBIBYTES));
    try {
        const nlohmann::json whole = nlohmann::json::parse(text);
        return resultsIn(Fields(whole, ""));
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
        throw std::runtime_error(
            path + ':' + std::to_string(std::ranges::count(before, '\n') + 1) +
            (error.byte > text.size() ? ": it ends too soon" : ": it is not JSON") +
            "; report reads the file that grade --format json writes");
    } catch (const nlohmann::json::out_of_range&) {
        throw std::runtime_error(path + ": it is damaged: a number in it is too large");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

} // namespace ttt
