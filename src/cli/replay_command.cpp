#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/checking_options.hpp"
#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "cli/program_under_test.hpp"
#include "cli/progress.hpp"
#include "io/stream.hpp"
#include "io/unicode.hpp"
#include "process/parallel.hpp"
#include "report/wording/golden.hpp"
#include "report/wording/stops.hpp"
#include "report/wording/wording.hpp"
#include "transcript/cases/find_cases.hpp"
#include "transcript/suite.hpp"

#include <filesystem>
#include <set>

namespace ttt {
namespace {

constexpr std::string_view REPLAY_SYNOPSIS =
    R"(Usage: tictactoe replay [OPTIONS] PATH... [-- PROGRAM ARG...]

Check PROGRAM, or else this engine, against expected dialogues. A PATH is a
.transcript file, an input that has an answer (such as NAME.in with NAME.out, or
input1.txt with output1.txt), or a folder of those.

Example: tictactoe replay --ignore-space transcripts/assignment -- ./a.out
Manual:  tictactoe-replay(6)
)";

constexpr Option REPLAY_OPTIONS[] = {
    {"update", nullptr,
     "rewrite failing cases, and write missing answers, from what the program did"},
    {"save", "DIR", "write NAME.in, NAME.expected and NAME.actual for each case"},
    {"format", "FORMAT", "text (default), tap, junit, gradescope, json, csv or html"},
    OUTPUT_OPTION,
};

/// A transcript is data, so it must not make the engine read or write files or start programs.
void requireHarmlessArgs(const Case& wanted) {
    Words words = wanted.args;
    if (words.empty() || words.front() == "gtp") {
        return;
    }
    if (words.front() == "play") {
        words.erase(words.begin());
    }
    // The first word picks the command before any option is looked at.
    bool harmless = words.empty() || words.front().starts_with('-');
    try {
        harmless &= Arguments(words, {"", {PLAY_OPTIONS, COMPUTER_OPTIONS}}).operands().empty();
    } catch (const std::exception&) {
        // The engine will refuse these too, which may be what the transcript expects.
    }
    if (!harmless) {
        throw ParseError(wanted.argsOrigin.path + ':' +
                         std::to_string(wanted.argsOrigin.firstLine) +
                         ": for the built-in engine, args can select only play, without a FILE, "
                         "or gtp");
    }
}

SuiteOptions suiteOptionsFrom(const Arguments& arguments, const Program& program) {
    SuiteOptions options{replayOptionsFrom(arguments), arguments.has("update"),
                         arguments.text("save"), arguments.operands()};
    options.vetCase = arguments.program().empty() ? requireHarmlessArgs : +[](const Case&) {};
    options.vetRewrite = [program](const std::string& path) {
        Target("--update", path).mustSpare(program);
    };
    return options;
}

/// A slip such as `replay --update tests ./game`, which lacks its `--`, must change nothing.
void requireOnlyCases(const Words& paths, const std::vector<CaseFiles>& cases) {
    const std::set<std::filesystem::path> named(paths.begin(), paths.end());
    const auto refuse = [](const std::string& why) {
        throw std::runtime_error(why + "; nothing was updated");
    };
    for (const std::string& path : paths) {
        const auto liesThere = [&](const CaseFiles& files) {
            return std::ranges::any_of(
                pathsOf(files), [&](const std::string& part) { return liesWithin(part, path); });
        };
        if (isProgramFile(path)) {
            refuse(path + " is a program, so put -- before it");
        }
        if (std::filesystem::is_directory(path) && std::ranges::none_of(cases, liesThere)) {
            refuse("there is no case in " + path);
        }
    }
    for (const CaseFiles& files : cases) {
        if (!named.contains(files.path) && !named.contains("./" + files.path)) {
            continue;
        }
        try {
            loadCase(files);
        } catch (const std::runtime_error& error) {
            refuse(messageOf(error));
        }
    }
}

struct CaseResult {
    WordedCheck check;    ///< Its status is unknown if a signal came first.
    bool trouble = false; ///< The case itself is at fault, not the program.
    bool sharesNoLine = false;
    bool lackedNumbers = false;
    bool awaitsUpdate = false;
    Words warnings;
};

CaseResult resultFor(const std::string& name, const CaseOutcome& outcome) {
    CaseResult result{.trouble =
                          outcome.problem && outcome.problem->cause == Cause::ValidatorFailed,
                      .sharesNoLine = outcome.sharesNoLine && !outcome.unkept,
                      .lackedNumbers = outcome.lackedNumbers,
                      .awaitsUpdate = outcome.awaitsUpdate};
    const std::string advice = adviceOnFilesLeftBehind(outcome.filesLeftBehind);
    if (!outcome.rewritten) {
        result.check = outcome.unkept ? wordUnkept(name, outcome.problem, *outcome.unkept)
                                      : wordCase(name, outcome.problem);
        result.check.advice = trimmed(result.check.advice + '\n' + advice);
        return result;
    }
    result.check = wordUpdate(name, *outcome.rewritten);
    if (const auto& lines = outcome.rewritten->linesWithNewWildcards; !lines.empty()) {
        result.warnings.push_back(describeNewWildcards(name, lines));
    }
    if (!advice.empty()) {
        result.warnings.push_back(name + ": " + advice);
    }
    return result;
}

CaseResult resultOf(const std::string& name, const std::function<CaseOutcome()>& replay) {
    try {
        return resultFor(name, replay());
    } catch (const Interrupted&) {
        return {};
    } catch (const std::runtime_error& error) {
        const auto* start = dynamic_cast<const StartError*>(&error);
        if (start != nullptr && start->code() != std::errc::argument_list_too_long) {
            throw; // The program cannot start at all, so say that once and not for each case.
        }
        return {.check = {name, Status::Fail, messageOf(error)}, .trouble = true};
    }
}

struct Tally {
    int status = EXIT_OK;
    std::size_t done = 0;
    std::size_t foreign = 0; ///< Cases that have nothing in common with what was printed.
    Words wordsOnly;
    int signal = 0;
};

Tally replayAll(const Arguments& arguments, const Program& program,
                const std::vector<CaseFiles>& cases, SuiteOptions options,
                Reports<WordedCheck>& reports) {
    Supervisor supervisor;
    const ProgramUnderTest tested(supervisor, program, starterFrom(arguments), cases);
    const ChosenValidator validator(supervisor, arguments);
    options.replay.validator = validator.get();
    const bool updates = options.update;
    Suite suite(cases, {supervisor, tested.program(), arguments.program().empty()},
                std::move(options));
    const auto replay = [&](std::size_t index) {
        return resultOf(cases[index].path, [&] { return suite.replay(index); });
    };
    std::vector<CaseResult> replayed;
    if (updates) {
        Progress progress("Replaying", cases.size());
        inParallel(cases.size(), jobsFrom(arguments), replay, [&](CaseResult result) {
            progress.finish(result.check.name);
            replayed.push_back(std::move(result));
            return true;
        });
    }
    const auto work = [&](std::size_t index) {
        if (!updates) {
            return replay(index);
        }
        return replayed[index].awaitsUpdate
                   ? resultOf(cases[index].path, [&] { return suite.update(index); })
                   : std::move(replayed[index]);
    };
    Progress progress(updates ? "Updating" : "Replaying", cases.size());
    Tally tally;
    inParallel(cases.size(), jobsFrom(arguments), work, [&](const CaseResult& result) {
        if (result.check.status == Status::Unknown) {
            return true;
        }
        if (result.trouble) {
            progress.clear();
            printError(replaced(result.check.messageAndAdvice(), "\n", " "));
            tally.status = EXIT_TROUBLE;
        } else if (!result.check.passed()) {
            tally.status = std::max(tally.status, EXIT_NOT_PASSED);
        }
        for (const std::string& warning : result.warnings) {
            progress.clear();
            printWarning(warning);
        }
        tally.foreign += result.sharesNoLine ? 1 : 0;
        ++tally.done;
        if (result.lackedNumbers) {
            tally.wordsOnly.push_back(result.check.name);
        }
        reports.add(result.check);
        progress.finish(result.check.name);
        return true;
    });
    if (const std::string folder = suite.backupFolder(); !folder.empty()) {
        progress.clear();
        printError("the files that were replaced are kept in " + folder);
    }
    tally.signal = supervisor.takeSignal();
    return tally;
}

} // namespace

int replayCommand(const Words& words) {
    const Arguments arguments(words,
                              {.synopsis = REPLAY_SYNOPSIS,
                               .options = {REPLAY_OPTIONS, CHECKING_OPTIONS, RUNNING_OPTIONS},
                               .takesProgram = true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (arguments.operands().empty()) {
        throw std::runtime_error("replay needs a transcript or a folder; see replay --help");
    }
    const Destinations destinations = destinationsFrom(arguments);
    Reports<WordedCheck> reports(destinations, {Subject::Cases}, makeCaseReport);
    const Program program = namedProgram(arguments);
    const SuiteOptions options = suiteOptionsFrom(arguments, program);
    const std::vector<CaseFiles> cases = findCases(
        arguments.operands(), {printWarning, arguments.has("update"),
                               arguments.text("save").value_or(""), filesInUse(arguments)});

    if (options.update) {
        requireOnlyCases(arguments.operands(), cases);
    }
    for (const Target& target : reportTargets(arguments, destinations)) {
        target.mustSpare(program);
        spareCases(target, cases);
    }
    const Tally tally = replayAll(arguments, program, cases, options, reports);
    if (tally.done < cases.size()) {
        reports.add(wordCasesNotRun(cases.size() - tally.done));
    }
    warnOfNoNumbers(tally.wordsOnly);
    reports.deliver(tally.signal);
    if (tally.foreign * 2 > cases.size()) {
        printWarning("these cases were run on the built-in engine; to check your own program, add "
                     "-- PROGRAM");
    }
    return tally.status;
}

} // namespace ttt
