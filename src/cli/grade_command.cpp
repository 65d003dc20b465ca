#include "cli/checking_options.hpp"
#include "cli/messages.hpp"
#include "cli/progress.hpp"
#include "cli/spelling.hpp"
#include "grade/grader.hpp"
#include "io/file.hpp"
#include "io/stream.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "process/parallel.hpp"
#include "process/warden.hpp"
#include "report/save_folder.hpp"
#include "submission/download.hpp"
#include "transcript/find_cases.hpp"

#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view GRADE_SYNOPSIS = R"(Usage: tictactoe grade [OPTIONS] PATH...
       tictactoe grade [OPTIONS] -- PROGRAM ARG...

Play each submission against a referee, whatever its wording, and show the
shortest game that proves each fault. A PATH is a C or C++ source file, an
executable, or a folder of submissions. See tictactoe-grade(6).
)";

constexpr Option GRADE_OPTIONS[] = {
    {"expect", "PATH", "also replay these cases on every submission"},
    {"single", nullptr, "a folder is one submission of several files"},
    {"layout", "NAME",
     "who named the files: canvas, moodle, blackboard, brightspace, gradescope, github or plain"},
    {"thorough", nullptr, "visit all 5,478 positions"},
    {"convention", "NAME",
     "how moves are typed: row-col, row-col-0, col-row, col-row-0, cell or cell-0"},
    {"before", "LINE", "a line to type before the game; repeatable"},
    {"points", "CHECK=N", "a check's weight; 0 makes it a note; repeatable"},
    {"compile", "COMMAND", "the compiler and its flags; the sources and -o are appended"},
    {"save", "DIR", "write each student's report and failing inputs"},
    {"no-sandbox", nullptr, "run without bubblewrap"},
};

Words checkNames(const GradeOptions& options) {
    Words names;
    std::ranges::transform(options.checklist(), std::back_inserter(names), &Check::name);
    return names;
}

/// Names each case by its file, or by its path where that is taken.
void addExpectedCases(const Words& paths, GradeOptions& options) {
    for (const CaseFiles& files : findCases(paths, {printWarning})) {
        const std::string stem = fs::path(files.path).stem();
        options.expected.emplace_back(isOneOf(stem, checkNames(options)) ? files.path : stem,
                                      loadCase(files));
    }
}

void setPoints(const std::string& setting, GradeOptions& options) {
    const std::size_t equals = setting.rfind('=');
    const int value =
        equals == std::string::npos ? -1 : wholeNumber(setting.substr(equals + 1)).value_or(-1);
    if (value < 0 || value > 10000) {
        throw badValue("points", setting, "CHECK=N, with N from 0 to 10000");
    }
    const std::string name = setting.substr(0, equals);
    if (const Words names = checkNames(options); !isOneOf(name, names)) {
        const auto intended = intendedWord(name, names);
        throw std::runtime_error("--points: there is no check " + inQuotes(name) +
                                 (intended ? "; did you mean " + inQuotes(*intended) + '?'
                                           : "; the checks are " + joined(names, ", ")));
    }
    options.points[name] = value;
}

GradeOptions gradeOptionsFrom(const Arguments& arguments) {
    GradeOptions options{replayOptionsFrom(arguments)};
    options.replay.limits.perReply = true;
    if (const auto index = arguments.choice<std::size_t>("convention", CONVENTION_NAMES)) {
        options.games.hints.convention = CONVENTION_NAMES[*index];
    }
    options.games.hints.before = arguments.all("before");
    if (arguments.has("thorough")) {
        std::ranges::copy(coveringGames(), std::back_inserter(options.games.suite));
    }
    if (arguments.has("expect")) {
        addExpectedCases(arguments.all("expect"), options);
    }
    for (const std::string& setting : arguments.all("points")) {
        setPoints(setting, options);
    }
    return options;
}

WorkshopOptions workshopOptionsFrom(const Arguments& arguments) {
    WorkshopOptions options{!arguments.has("no-sandbox"), userFrom(arguments),
                            dataFoldersFrom(arguments)};
    if (const auto command = arguments.text("compile")) {
        options.compileCommand = splitArguments(*command);
        if (options.compileCommand.empty()) {
            throw badValue("compile", *command, "a command");
        }
        resolveProgram(options.compileCommand);
    }
    return options;
}

/// NAME/report.txt, and NAME/CHECK.in for each failure. Trouble with one costs only a warning.
void save(const Submission& submission, SaveFolder& folder) {
    const auto fileName = [](const std::string& name) {
        return replaced(name.starts_with('.') ? '_' + name : name, "/", "_");
    };
    const std::string own = fileName(submission.name) + '/';
    const auto report = textReport(Subject::OneSubmission, {});
    report->addSubmission(submission);
    try {
        folder.write(own + "report.txt", report->finish());
        for (const Check& check : submission.checks) {
            if (check.status == Status::Fail && !check.input.empty()) {
                folder.write(own + fileName(check.name) + ".in", check.input);
            } else {
                folder.remove(own + fileName(check.name) + ".in");
            }
        }
    } catch (const std::runtime_error& error) {
        printWarning("the feedback for " + submission.name +
                     " is not complete: " + messageOf(error));
    }
}

/// The last file on the command line, as in `python3 game.py`.
std::string nameOf(const Program& program) {
    return fs::path(*std::find_if(program.words.rbegin(), program.words.rend(),
                                  [](auto& word) { return word.starts_with('/'); }))
        .filename();
}

} // namespace

int gradeCommand(const Words& words) {
    if (words.size() == 1 && words.front() == WARDEN_ARGUMENT) {
        serveAsWarden();
    }
    const Arguments arguments(
        words, {GRADE_SYNOPSIS, {GRADE_OPTIONS, CHECKING_OPTIONS, LIMIT_OPTIONS}, true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (arguments.operands().empty() == arguments.program().empty()) {
        throw std::runtime_error("grade takes either paths or -- PROGRAM; see grade --help");
    }
    GradeOptions options = gradeOptionsFrom(arguments);
    std::optional<Program> program;
    const WorkshopOptions place = workshopOptionsFrom(arguments);
    if (!arguments.program().empty()) {
        program = (place.sandboxed ? resolveForSandbox : resolveProgram)(arguments.program());
    }
    const std::size_t jobs = jobsFrom(arguments);
    std::unique_ptr<Report> report;
    for (const Target& target : reportTargets(arguments)) {
        target.mustSpare(program.value_or(Program()));
        for (const std::string& path : arguments.operands()) {
            target.mustSpare(path, "a student's file");
        }
        for (const std::string& path : arguments.all("expect")) {
            target.mustSpare(path, "a case");
        }
    }
    std::optional<SaveFolder> saved;
    if (const auto folder = arguments.text("save")) {
        saved.emplace(*folder);
    }

    bool allPassed = true;
    int signal = 0;
    {
        Supervisor supervisor;
        const Workshop workshop(supervisor, place);
        Bench downloads(workshop);
        const HandInSearch search{arguments.has("single"),
                                  arguments.choice<Site>("layout", SITE_NAMES),
                                  arguments.all("save"), printError};
        const std::vector<HandIn> handIns =
            program ? std::vector<HandIn>{{nameOf(*program)}}
                    : findHandIns(arguments.operands(), search, downloads);
        const std::size_t count = handIns.size();
        // Runs that overlap need a sandbox each, which the default suite repays only twice.
        options.games.jobs =
            std::clamp<std::size_t>(jobs / count, 1, arguments.has("thorough") ? jobs : 2);
        report =
            reportFrom(arguments, count == 1 ? Subject::OneSubmission : Subject::ManySubmissions);
        Progress progress;
        const Grader grader(workshop, options);
        const auto work = [&](std::size_t index) { return grader.grade(handIns[index], program); };
        std::size_t done = 0;
        inParallel(count, jobs, work, [&](const Submission& submission) {
            allPassed &= submission.verdict() == Status::Pass;
            report->addSubmission(submission);
            if (saved && !isOneOf(NOT_GRADED, submission.notes)) {
                save(submission, *saved);
            }
            progress.show("Grading", ++done, count);
            return true;
        });
        signal = supervisor.takeSignal();
    }
    deliverReport(arguments, *report, signal);
    return allPassed ? EXIT_OK : EXIT_NOT_PASSED;
}

} // namespace ttt
