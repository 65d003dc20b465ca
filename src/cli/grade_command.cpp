#include "base/text.hpp"
#include "cli/class_reports.hpp"
#include "cli/grade_options.hpp"
#include "cli/idle_options.hpp"
#include "cli/messages.hpp"
#include "cli/one_student.hpp"
#include "cli/program_under_test.hpp"
#include "cli/progress.hpp"
#include "cli/site_options.hpp"
#include "grade/case_identity.hpp"
#include "io/stream.hpp"
#include "process/parallel.hpp"
#include "process/sandbox/init.hpp"
#include "report/wording/wording.hpp"
#include "submission/download/download.hpp"

#include <unistd.h>

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view GRADE_SYNOPSIS = R"(Usage: tictactoe grade [OPTIONS] PATH...
       tictactoe grade [OPTIONS] -- PROGRAM ARG...

Play each submission against a referee, whatever its wording, and show the
shortest game that proves each fault. A PATH is a course site's zip, a folder
of submissions, a C, C++, Python or Java source file, or an executable.

Example: tictactoe grade submissions.zip --format html --output class.html
Manual:  tictactoe-grade(6)
)";

/// The last file on the command line, as in `python3 game.py`.
std::string nameOf(const Program& program) {
    const auto exists = [](const std::string& word) { return access(word.c_str(), F_OK) == 0; };
    return fs::path(*std::find_if(program.words.rbegin(), program.words.rend(), exists)).filename();
}

void spareInputs(const Arguments& arguments, const Destinations& destinations,
                 const std::optional<Program>& program, const std::vector<CaseFiles>& cases) {
    for (const Target& target : reportTargets(arguments, destinations)) {
        target.mustSpare(program.value_or(Program()));
        for (const std::string& path : arguments.operands()) {
            target.mustSpareWork(path);
        }
        for (const std::string& path : arguments.all("files")) {
            target.mustSpare(path, "an input of --files");
        }
        spareCases(target, cases);
    }
}

void tellIgnored(const std::vector<Ignored>& ignored) {
    // In the order of Ignored::Reason.
    constexpr std::string_view REASONS[] = {"left by a system or a tool", "added by the site",
                                            "an older attempt", "the teacher's or ours"};
    std::map<Ignored::Reason, Words> names;
    for (const Ignored& file : ignored) {
        names[file.reason].push_back(file.name);
    }
    for (const auto& [reason, files] : names) {
        printError("ignored, as " + std::string(REASONS[static_cast<std::size_t>(reason)]) + ": " +
                   joined(files, ", "));
    }
}

/// The hand-ins and the marks are opened only after the sandbox has started. Look for them first,
/// or on a machine with no sandbox, a misspelt name would be reported as that.
void requireInputs(const Arguments& arguments) {
    Words paths = arguments.operands();
    std::ranges::copy(arguments.all("marks"), std::back_inserter(paths));
    for (const std::string& path : paths) {
        if (access(path.c_str(), R_OK) != 0) {
            throw systemError(path);
        }
    }
}

/// The shell turns `--hidden secret*.in` into one hidden case and some hand-ins, and those cases
/// would then be open. A folder that an option names is safe, as in `grade --expect cases *`.
void refuseCasesAsHandIns(const Arguments& arguments) {
    Words named = arguments.all("expect");
    for (const char* option : {"hidden", "files", "starter", "save"}) {
        std::ranges::copy(arguments.all(option), std::back_inserter(named));
    }
    for (const std::string& path : arguments.operands()) {
        const auto isThisFolder = [&](const std::string& other) {
            std::error_code missing;
            return fs::is_directory(path, missing) && fs::equivalent(path, other, missing);
        };
        if (std::ranges::none_of(named, isThisFolder) && holdsOnlyCases(path)) {
            throw std::runtime_error(
                path + " belongs to your cases, and is no hand-in; --expect and --hidden take one "
                       "path each, so repeat the option or name a folder");
        }
    }
}

HandInSearch searchFrom(const Arguments& arguments, const std::vector<CaseFiles>& cases) {
    HandInSearch search{.single = arguments.has("single"),
                        .site = arguments.choice<Site>("layout", SITE_NAMES),
                        .tell = printError,
                        .tellIgnored = tellIgnored,
                        .saveFolder = arguments.text("save").value_or(""),
                        .hasStarter = arguments.has("starter")};
    for (const std::string& report : arguments.all("output")) {
        search.ownFiles.insert(search.ownFiles.end(), {report, report + ".incomplete"});
    }
    for (const char* option :
         {"expect", "hidden", "files", "validator", "config", "starter", "marks", "feedback"}) {
        std::ranges::copy(arguments.all(option), std::back_inserter(search.ownFiles));
    }
    for (const CaseFiles& files : cases) {
        std::ranges::copy(pathsOf(files), std::back_inserter(search.ownFiles));
    }
    return search;
}

std::vector<HandIn> handInsFrom(const Arguments& arguments, const std::optional<Program>& program,
                                const HandInSearch& search, BuildFolder& folder) {
    if (program) {
        return {HandIn{{nameOf(*program)}}};
    }
    try {
        return findHandIns(arguments.operands(), search, folder);
    } catch (const FatalProblem& fatal) {
        throw std::runtime_error(fatal.download + ": " + describeProblem(fatal.problem));
    }
}

/// Gives what the teacher must mend on this machine, if anything.
std::set<std::string> gradeEach(const Arguments& arguments, const Host& host,
                                const ClassOptions& options, const std::vector<HandIn>& handIns,
                                const std::optional<Program>& program, std::size_t jobs,
                                ClassReports& reports) {
    std::set<std::string> cures;
    Progress progress("Grading", handIns.size());
    Words overruled;
    std::size_t delivered = 0;
    Canaries canaries(host, options.replay.limits);
    const auto work = [&](std::size_t index) {
        progress.begin(handIns[index].student.name);
        GradedHandIn graded = gradeHandIn(host, canaries, options, handIns[index], program);
        progress.finish(handIns[index].student.name);
        return graded;
    };
    inParallel(handIns.size(), jobs, work, [&](const GradedHandIn& graded) {
        WordedHandIn worded = wordHandIn(graded, options.assignment.weights);
        worded.playArguments = playArgumentsFor(arguments, handIns[delivered++]);
        const std::size_t best = reports.add(worded);
        if (const MaybeProblem& unbuilt = graded.programs[best].buildProblem()) {
            cures.insert(cureForHost(*unbuilt));
        }
        for (const Note& note : graded.programs[best].notes) {
            if (note.kind == Note::Kind::ChangesReplaced) {
                overruled.push_back(note.arguments.front() + " of " + graded.student.name);
            }
        }
        return true;
    });
    progress.clear();
    if (!overruled.empty()) {
        printWarning("the starter replaced files that students had changed: " + someOf(overruled) +
                     "; leave out of --starter the files that they fill in");
    }
    cures.erase("");
    return cures;
}

std::vector<Student> studentsIn(const std::vector<HandIn>& handIns) {
    std::vector<Student> students;
    std::ranges::transform(handIns, std::back_inserter(students), &HandIn::student);
    return students;
}

int play(const Arguments& arguments) {
    if (!arguments.program().empty()) {
        throw std::runtime_error("--play takes a hand-in; record runs a program of your own");
    }
    const HandInSearch search = searchFrom(arguments, {});
    const Limits limits = limitsFrom(arguments);
    requireInputs(arguments);

    const Supervisor supervisor;
    const Host host(supervisor, hostOptionsFrom(arguments));
    BuildFolder downloads(host);
    std::vector<HandIn> handIns = handInsFrom(arguments, std::nullopt, search, downloads);
    keepChosen(arguments, handIns);
    if (handIns.size() > 1) {
        throw std::runtime_error("--play needs --only, with the name or id of one student");
    }
    warnOfIdleInPlay(arguments);
    return playHandIn(host, handIns.front(), limits);
}

struct GradedClass {
    std::optional<ClassReports> reports;
    std::set<std::string> cures;
    int signal = 0; ///< The one that stopped the work.
};

void gradeAll(const Arguments& arguments, const Destinations& destinations,
              std::optional<Program> program, GradedClass& result) {
    refuseCasesAsHandIns(arguments);
    ClassOptions options = gradeOptionsFrom(arguments);
    const Scoring scoring = scoringFrom(arguments, options.assignment);
    const auto unbeatable = scoring.weights.find(std::string(UNBEATABLE));
    options.games.mustBeUnbeatable = unbeatable != scoring.weights.end() && unbeatable->second > 0;
    const std::size_t jobs = jobsFrom(arguments);
    spareInputs(arguments, destinations, program, options.caseFiles);
    if (program) {
        options.namedPaths = placeArguments(*program, answerTest(options.caseFiles));
    }
    const HandInSearch search = searchFrom(arguments, options.caseFiles);
    requireInputs(arguments);

    Supervisor supervisor;
    const ChosenValidator validator(supervisor, arguments);
    options.replay.validator = validator.get();
    // The sandbox is tried here, after every check of the command line that can do without it.
    const Host host(supervisor, hostOptionsFrom(arguments));
    if (host.bubblewrap && !host.bubblewrap->capsScratchFolder()) {
        printWarning("this bubblewrap is older than 0.7, so each scratch file is limited, but not "
                     "their sum");
    }
    BuildFolder downloads(host);
    std::vector<HandIn> handIns = handInsFrom(arguments, program, search, downloads);
    const std::vector<Student> wholeClass = studentsIn(handIns);
    keepChosen(arguments, handIns);
    warnOfIdleInGrading(arguments, options.cases, handIns);
    warnOfIdleInReports(arguments, destinations);
    // These are the first weights that the class is graded with, so there is no earlier set for
    // which a marks file could have been written.
    options.assignment.weights = scoring.weights;
    result.reports.emplace(arguments, destinations, options.assignment, scoring,
                           studentsIn(handIns), wholeClass);
    // Spare cores play one program's games side by side. Each needs a sandbox of its own, and only
    // --thorough has enough games to be worth starting more than two.
    options.games.jobs =
        std::clamp<std::size_t>(jobs / handIns.size(), 1, arguments.has("thorough") ? jobs : 2);
    result.cures = gradeEach(arguments, host, options, handIns, program, jobs, *result.reports);
    result.signal = supervisor.takeSignal();
}

} // namespace

int gradeCommand(const Words& words) {
    if (words.size() == 1 && words.front() == SANDBOX_INIT_ARGUMENT) {
        serveAsSandboxInit();
    }
    Arguments arguments(
        words, {.synopsis = GRADE_SYNOPSIS, .options = allGradeOptions(), .takesProgram = true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    addSettingsFile(arguments);
    if (arguments.operands().empty() == arguments.program().empty()) {
        throw std::runtime_error("grade takes either paths or -- PROGRAM; see grade --help");
    }
    if (arguments.has("play")) {
        return play(arguments);
    }
    const Destinations destinations = destinationsFrom(arguments);
    gradebookFrom(arguments, destinations); // Wrong usage is told before anything is unpacked.
    std::optional<Program> program;
    if (!arguments.program().empty()) {
        const auto resolve = arguments.has("no-sandbox") ? resolveProgram : resolveForSandbox;
        program = asTyped(resolve(arguments.program()), arguments.program().front());
    }
    GradedClass graded;
    gradeAll(arguments, destinations, program, graded);
    std::ranges::for_each(graded.cures, printError);
    const int status = graded.reports->deliver(graded.signal);
    return graded.cures.empty() ? status : EXIT_TROUBLE;
}

} // namespace ttt
