#include "report/results_file.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/unicode.hpp"
#include "report/formats/json_fields.hpp"

namespace ttt {
namespace {

constexpr std::size_t MAX_RESULTS_MEBIBYTES = 1024;

/// It may become the name of a file.
std::string nameIn(const Fields& fields, const char* key) {
    std::string name = fields.bytes(key, fields.text(key));
    if (name.empty() || name.find('\0') != std::string::npos) {
        throw fields.damage(key, "is no name");
    }
    return name;
}

/// Format 1 lost the bytes that are not UTF-8, so two of its names may have become one.
void makeUnique(std::string& name, std::map<std::string, int>& seen) {
    while (++seen[name] > 1) {
        name += " (" + std::to_string(seen[name]) + ')';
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

Parts partsIn(const Fields& parts) {
    const int all = parts.number("all", 1, MAX_WEIGHT);
    const int working = parts.number("working", 0, all);
    return {working, parts.number("undecided", 0, all - working), all};
}

WordedCheck checkIn(const Fields& fields) {
    std::string input;
    for (const std::string& line : fields.texts("input")) {
        input += line + '\n';
    }
    WordedCheck check{.name = nameIn(fields, "id"),
                      .status = statusIn(fields),
                      .message = fields.textOr("student_message", fields.text("message")),
                      .diff = fields.textOr("diff"),
                      .input = fields.bytes("input", input),
                      .output = fields.textOr("output"),
                      .points = fields.number("points", 0, MAX_WEIGHT),
                      .hidden = fields.flag("hidden"),
                      .inputIsCut = fields.flag("input_is_cut"),
                      .cause = fields.textOr("cause"),
                      .advice = fields.textOr("advice"),
                      .expected = fields.textOr("expected"),
                      .hint = fields.textOr("hint"),
                      .transcript = fields.bytes("transcript", fields.textOr("transcript")),
                      .screen = fields.textOr("screen"),
                      .boards = fields.texts("boards"),
                      .markedCells = fields.numbers("marked_cells", CELLS - 1)};
    if (std::ranges::any_of(check.boards, [](auto& board) { return board.size() != CELLS; })) {
        throw fields.damage("boards", "has a board without nine cells");
    }
    if (fields.has("parts")) {
        check.parts = partsIn(fields.object("parts"));
    } else if (check.name == WINS && check.status == Status::Fail && check.cause.empty()) {
        check.parts = {.undecided = WIN_PAIRS, .all = WIN_PAIRS}; // Format 1 did not count them.
    }
    return check;
}

WordedProgram programIn(const Fields& fields) {
    WordedProgram program{fields.textOr("program"), fields.texts("files"),
                          visible(fields.textOr("convention")), fields.texts("notes")};
    std::map<std::string, int> ids;
    for (const Fields& check : fields.objects("checks")) {
        makeUnique(program.checks.emplace_back(checkIn(check)).name, ids);
    }
    if (program.checks.empty() || program.checks.front().name != COMPILES) {
        throw fields.damage("checks", "does not start with " + std::string(COMPILES));
    }
    return program;
}

WordedHandIn submissionIn(const Fields& fields) {
    WordedHandIn handIn{{.name = nameIn(fields, "name"),
                         .id = fields.bytes("id", fields.textOr("id")),
                         .late = fields.flag("late"),
                         .download = fields.bytes("download", fields.textOr("download")),
                         .site = fields.textOr("site"),
                         .isGroup = fields.flag("is_group"),
                         .filePrefix = fields.bytes("file_prefix", fields.textOr("file_prefix"))}};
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
    std::map<std::string, int> names;
    for (const Fields& fields : file.objects("submissions")) {
        WordedHandIn& handIn = results.handIns.emplace_back(submissionIn(fields));
        if (results.handIns.size() == 1) {
            results.assignment = assignmentIn(file, handIn.programs.front());
        }
        if (!fits(handIn, results.assignment)) {
            throw fields.damage("checks", "has other checks or points than the first student's");
        }
        if (results.version > 1 && names.contains(handIn.student.name)) {
            throw fields.damage("name", "is that of an earlier student");
        }
        makeUnique(handIn.student.name, names);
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
