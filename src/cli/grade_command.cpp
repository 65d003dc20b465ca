#include "cli/grade_options.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "cli/program_under_test.hpp"
#include "cli/progress.hpp"
#include "io/stream.hpp"
#include "io/text.hpp"
#include "process/parallel.hpp"
#include "process/sandbox/init.hpp"
#include "report/save_folder.hpp"
#include "report/wording/scores.hpp"
#include "report/wording/wording.hpp"
#include "submission/download/download.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view GRADE_SYNOPSIS = R"(Usage: tictactoe grade [OPTIONS] PATH...
       tictactoe grade [OPTIONS] -- PROGRAM ARG...

Play each submission against a referee, whatever its wording, and show the
shortest game that proves each fault. A PATH is a course site's zip, a folder
of submissions, a C, C++, Python or Java source file, or an executable. See
tictactoe-grade(6).
)";

/// NAME/report.txt, and NAME/CHECK.in and NAME/CHECK.transcript for each failure.
void save(const ScoredHandIn& submission, const std::string& scope, SaveFolder& folder) {
    const auto fileName = [](const std::string& name) {
        return replaced(name.starts_with('.') ? '_' + name : name, "/", "_");
    };
    const std::string own = fileName(submission.student.name) + '/';
    const auto report = textReport({.subject = Subject::OneSubmission, .scope = scope});
    report->addSubmission(submission);
    folder.write(own + "report.txt", report->finish());
    for (const WordedCheck& check : submission.program.checks) {
        for (const auto& [extension, text] : {std::pair(".in", check.inputIsCut ? "" : check.input),
                                              std::pair(".transcript", check.transcript)}) {
            if (check.status == Status::Fail && !text.empty()) {
                folder.write(own + fileName(check.name) + extension, text);
            } else {
                folder.remove(own + fileName(check.name) + extension);
            }
        }
    }
}

/// The last file on the command line, as in `python3 game.py`.
std::string nameOf(const Program& program) {
    return fs::path(*std::find_if(program.words.rbegin(), program.words.rend(),
                                  [](auto& word) { return word.starts_with('/'); }))
        .filename();
}

void spareInputs(const Arguments& arguments, const std::optional<Program>& program,
                 const std::vector<CaseFiles>& cases) {
    for (const Target& target : reportTargets(arguments)) {
        target.mustSpare(program.value_or(Program()));
        for (const std::string& path : arguments.operands()) {
            target.mustSpare(path, "a student's file");
        }
        for (const std::string option : {"expect", "hidden", "files", "config"}) {
            for (const std::string& path : arguments.all(option)) {
                target.mustSpare(path, "an input of --" + option);
            }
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

/// The site whose gradebook is asked for, if any. One site's ids would be other students' in
/// another's.
std::string_view gradebookFrom(const Arguments& arguments) {
    std::string_view site;
    for (const auto& [format, file] : destinationsFrom(arguments)) {
        if (!isGradebook(format)) {
            continue;
        }
        const std::string_view name = FORMAT_NAMES[static_cast<std::size_t>(format)];
        if (!site.empty() && site != name) {
            throw std::runtime_error("--format asks for the gradebooks of two sites");
        }
        site = name;
    }
    return site;
}

void mustFitGradebook(const std::vector<HandIn>& handIns, std::string_view site) {
    for (const HandIn& handIn : handIns) {
        const Student& student = handIn.student;
        if (!student.site.empty() && student.site != site) {
            throw std::runtime_error(
                student.download + " is not a download from " + std::string(site) +
                ", so it has none of that gradebook's ids; --layout overrides this");
        }
        if (student.isGroup) {
            throw std::runtime_error(
                student.download +
                " holds group work, and Moodle would take each group's number for "
                "a participant's; --format csv gives the groups' scores");
        }
    }
    if (std::ranges::all_of(handIns,
                            [](const HandIn& handIn) { return handIn.student.id.empty(); })) {
        throw std::runtime_error(
            "no hand-in has an id, so the " + std::string(site) +
            " gradebook would be empty; give the site's download, or a folder with its files");
    }
}

std::vector<HandIn> handInsFrom(const Arguments& arguments, BuildFolder& folder) {
    HandInSearch search{arguments.has("single"),
                        arguments.choice<Site>("layout", SITE_NAMES),
                        {},
                        printError,
                        tellIgnored,
                        arguments.text("save").value_or("")};
    for (const std::string& report : arguments.all("output")) {
        search.ownFiles.insert(search.ownFiles.end(), {report, report + ".incomplete"});
    }
    for (const char* option : {"hidden", "starter"}) {
        std::ranges::copy(arguments.all(option), std::back_inserter(search.ownFiles));
    }
    try {
        return findHandIns(arguments.operands(), search, folder);
    } catch (const Obstacle& obstacle) {
        throw std::runtime_error(obstacle.download + ": " + describeProblem(obstacle.problem));
    }
}

/// Returns the signal that stopped it, or 0.
int gradeAll(const Arguments& arguments, const std::optional<Program>& program,
             std::optional<Reports>& reports, int& status) {
    ClassOptions options = gradeOptionsFrom(arguments);
    const std::size_t jobs = jobsFrom(arguments);
    spareInputs(arguments, program, options.caseFiles);
    Supervisor supervisor;
    const Host host(supervisor, hostOptionsFrom(arguments));
    if (host.bubblewrap && !host.bubblewrap->capsScratchFolder()) {
        printWarning("this bubblewrap is older than 0.7, so each scratch file is limited, but not "
                     "their sum");
    }
    const ChosenValidator validator(supervisor, arguments);
    options.replay.validator = validator.get();
    BuildFolder downloads(host);
    std::vector<HandIn> handIns;
    if (program) {
        handIns.push_back({{nameOf(*program)}});
    } else {
        handIns = handInsFrom(arguments, downloads);
    }
    if (const std::string_view site = gradebookFrom(arguments); !site.empty()) {
        mustFitGradebook(handIns, site);
    }
    std::optional<SaveFolder> saved;
    if (const auto folder = arguments.text("save")) {
        saved.emplace(*folder);
    }
    // Runs that overlap need a sandbox each, which the default suite repays only twice.
    options.games.jobs =
        std::clamp<std::size_t>(jobs / handIns.size(), 1, arguments.has("thorough") ? jobs : 2);

    Progress progress("Grading", handIns.size());
    const auto warn = [&](const std::string& warning) {
        progress.clear();
        printWarning(warning);
    };
    reports.emplace(arguments,
                    ReportStyle{.subject = handIns.size() == 1 ? Subject::OneSubmission
                                                               : Subject::ManySubmissions,
                                .scope = describeScope(options.scope),
                                .column = arguments.text("column").value_or(""),
                                .warn = warn,
                                .csvColumns = options.csvColumns});
    std::set<std::string> cures;
    Canaries canaries(host, options.replay.limits);
    const auto work = [&](std::size_t index) {
        progress.begin(handIns[index].student.name);
        GradedHandIn graded = gradeHandIn(host, canaries, options, handIns[index], program);
        progress.finish(handIns[index].student.name);
        return graded;
    };
    inParallel(handIns.size(), jobs, work, [&](const GradedHandIn& graded) {
        const WordedHandIn worded = wordHandIn(graded, options.weights);
        const ScoredHandIn submission = scored(worded, {options.weights}, {});
        const Verdict& unbuilt = graded.programs[submission.best].checks.front().verdict;
        if (const std::string cure = unbuilt ? cureForHost(*unbuilt) : ""; !cure.empty()) {
            cures.insert(cure);
        }
        status =
            std::max(status, submission.score.verdict == Status::Pass ? EXIT_OK : EXIT_NOT_PASSED);
        reports->addSubmission(submission);
        try {
            if (saved && !(unbuilt && unbuilt->cause == Cause::Interrupted)) {
                save(forStudent(submission), describeScope(options.scope), *saved);
            }
        } catch (const std::runtime_error& error) {
            warn("the feedback for " + submission.student.name +
                 " is not complete: " + messageOf(error));
            status = EXIT_TROUBLE;
        }
        return true;
    });
    progress.clear();
    std::ranges::for_each(cures, printError);
    status = cures.empty() ? status : EXIT_TROUBLE;
    return supervisor.takeSignal();
}

} // namespace

int gradeCommand(const Words& words) {
    if (words.size() == 1 && words.front() == SANDBOX_INIT_ARGUMENT) {
        serveAsSandboxInit();
    }
    Arguments arguments(words,
                        {GRADE_SYNOPSIS, {GRADE_OPTIONS, CHECKING_OPTIONS, RUNNING_OPTIONS}, true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (const auto settings = arguments.text("config")) {
        arguments.addSettings(*settings, "points");
    }
    if (arguments.operands().empty() == arguments.program().empty()) {
        throw std::runtime_error("grade takes either paths or -- PROGRAM; see grade --help");
    }
    if (const std::string_view site = gradebookFrom(arguments);
        !site.empty() && site != "moodle" && !arguments.has("column")) {
        throw std::runtime_error("this gradebook needs --column, with the assignment's title "
                                 "exactly as the site has it");
    }
    std::optional<Program> program;
    if (!arguments.program().empty()) {
        program =
            (arguments.has("no-sandbox") ? resolveProgram : resolveForSandbox)(arguments.program());
    }
    std::optional<Reports> reports;
    int status = EXIT_OK;
    const int signal = gradeAll(arguments, program, reports, status);
    reports->deliver(signal);
    return status;
}

} // namespace ttt
