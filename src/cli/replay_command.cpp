#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/checking_options.hpp"
#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "cli/program_under_test.hpp"
#include "cli/progress.hpp"
#include "io/stream.hpp"
#include "process/parallel.hpp"
#include "report/save_folder.hpp"
#include "report/wording/wording.hpp"
#include "transcript/cases/find_cases.hpp"
#include "transcript/update.hpp"

#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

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
    Words words = wanted.expected.args;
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
        const std::string place =
            wanted.argsPath.empty()
                ? wanted.expectedPath + ':' + std::to_string(wanted.layout.argsLine)
                : wanted.argsPath + ":1";
        throw ParseError(place +
                         ": for the built-in engine, args can select only play, without a FILE, "
                         "or gtp");
    }
}

constexpr const char* SAVED_EXTENSIONS[] = {".in", ".expected", ".actual"};

struct CaseResult {
    WordedCheck check;
    bool trouble = false; ///< The case itself is at fault, not the program.
    bool foreign = false; ///< It has nothing in common with what the engine prints.
};

bool sharesNoLine(std::string_view expected, std::string_view printed) {
    constexpr std::size_t TELLING = 4; // A shorter line could be there by chance.
    for (expected = expected.substr(0, 1 << 12); !expected.empty();) {
        if (const auto line = trimmed(takeLine(expected));
            line.size() >= TELLING && contains(printed, line)) {
            return false;
        }
    }
    return true;
}

/// Gives each case a name of its own in the folder, and refuses now to replace another's file.
Words reserveNames(const std::vector<CaseFiles>& cases, const SaveFolder& folder) {
    Words names;
    std::set<std::string> taken;
    for (const CaseFiles& files : cases) {
        const std::string wish =
            fs::path(files.path.substr(files.rootSize)).relative_path().replace_extension();
        names.push_back(wish);
        for (int number = 2; !taken.insert(names.back()).second; ++number) {
            names.back() = wish + '-' + std::to_string(number);
        }
        for (const char* extension : SAVED_EXTENSIONS) {
            folder.requireOurs(names.back() + extension);
        }
    }
    return names;
}

void save(SaveFolder& folder, const std::string& name, const Case& wanted, const Run& run) {
    folder.write(name + ".in", wanted.input);
    folder.write(name + ".expected", wanted.expected.out);
    folder.write(name + ".actual", run.out);
    for (std::size_t index = 0; index < wanted.expected.writes.size(); ++index) {
        const WrittenFile& file = wanted.expected.writes[index];
        folder.write(name + ".expected.writes/" + file.name, file.text);
        if (index < run.files.size() && run.files[index]) {
            folder.write(name + ".actual.writes/" + file.name, *run.files[index]);
        } else {
            folder.remove(name + ".actual.writes/" + file.name);
        }
    }
}

struct Replayer {
    const Supervisor& supervisor;
    const Program& program;
    const ReplayOptions& options;
    bool builtIn;
    bool update;
    SaveFolder* saved;
    const Words& suite; ///< The paths on the command line.

    CaseResult operator()(const CaseFiles& files, const std::string& savedAs) const {
        try {
            return replay(files, savedAs);
        } catch (const Interrupted&) {
            return {}; // Its status is unknown.
        } catch (const std::runtime_error& error) {
            const auto* start = dynamic_cast<const StartError*>(&error);
            if (start != nullptr && start->code() != std::errc::argument_list_too_long) {
                throw; // Every case would say the same.
            }
            return {{files.path, Status::Fail, messageOf(error)}, true};
        }
    }

    CaseResult replay(const CaseFiles& files, const std::string& savedAs) const {
        supervisor.checkForSignal();
        const Case wanted = loadCase(files);
        if (builtIn) {
            requireHarmlessArgs(wanted);
        }
        Replayed replayed = replayCase(supervisor, program, wanted, options);
        const std::string& out = replayed.watched.run.out;
        if (saved != nullptr) {
            save(*saved, savedAs, wanted, replayed.watched.run);
        }
        if (replayed.problem && replayed.problem->cause == Cause::ValidatorFailed) {
            return {wordCase(files.path, replayed.problem), true};
        }
        const bool updates = update && (files.answerIsMissing || replayed.problem);
        WordedCheck check =
            updates ? updated(files, wanted, replayed) : wordCase(files.path, replayed.problem);
        const bool foreign = builtIn && !check.passed() && sharesNoLine(wanted.expected.out, out);
        return {std::move(check), false, foreign};
    }

    bool isInSuite(const std::string& path) const {
        return std::ranges::any_of(suite, [&](const std::string& given) {
            return liesWithin(path, fs::is_directory(given) ? fs::path(given)
                                                            : fs::absolute(given).parent_path());
        });
    }

    WordedCheck updated(const CaseFiles& files, const Case& old, const Replayed& replayed) const {
        const Update plan = planUpdate(old, replayed.watched, options);
        if (plan.unkept) {
            return wordUnkept(files.path, replayed.problem, *plan.unkept);
        }
        Words names;
        for (const StoredFile& file : plan.files) {
            const std::string real = fs::weakly_canonical(file.path);
            if (fs::is_symlink(file.path) && !isInSuite(real)) {
                throw std::runtime_error("--update will not write through " + file.path +
                                         ", which is a link to " + real + ", outside the cases");
            }
            if (fs::exists(file.path)) {
                Target("--update", file.path).mustSpare(program);
            }
            // A folder that is a link is part of the suite, but nobody should have to guess where
            // it leads.
            const bool throughLink = real != fs::absolute(file.path).lexically_normal();
            names.push_back(throughLink && !isInSuite(real) ? real : file.path);
        }
        for (const StoredFile& file : plan.files) {
            std::error_code reportedByTheWrite;
            fs::create_directories(fs::path(file.path).parent_path(), reportedByTheWrite);
            writeFile(file.path, file.bytes);
        }
        const int status = replayed.watched.run.ending.code;
        const bool isNews = status != 0 && status != old.expected.exitStatus;
        return wordUpdate(files.path, joined(names, ", "),
                          isNews ? std::optional(status) : std::nullopt);
    }
};

} // namespace

int replayCommand(const Words& words) {
    const Arguments arguments(
        words, {REPLAY_SYNOPSIS, {REPLAY_OPTIONS, CHECKING_OPTIONS, RUNNING_OPTIONS}, true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (arguments.operands().empty()) {
        throw std::runtime_error("replay needs a transcript or a folder; see replay --help");
    }
    ReplayOptions options = replayOptionsFrom(arguments);
    const std::size_t jobs = jobsFrom(arguments);
    const Destinations destinations = destinationsFrom(arguments);
    Reports reports(destinations, {Subject::Cases});
    const bool builtIn = arguments.program().empty();
    const Program program = namedProgram(arguments);
    const std::vector<CaseFiles> cases =
        findCases(arguments.operands(),
                  {printWarning, arguments.has("update"), arguments.text("save").value_or("")});

    for (const Target& target : reportTargets(arguments, destinations)) {
        target.mustSpare(program);
        spareCases(target, cases);
    }
    std::optional<SaveFolder> saved;
    Words savedNames;
    if (const auto folder = arguments.text("save")) {
        savedNames = reserveNames(cases, saved.emplace(*folder));
    }

    int status = EXIT_OK;
    std::size_t foreign = 0;
    int signal = 0;
    {
        Supervisor supervisor;
        const ProgramUnderTest tested(supervisor, program, starterFrom(arguments));
        const ChosenValidator validator(supervisor, arguments);
        options.validator = validator.get();
        const Replayer replayer{supervisor,
                                tested.program(),
                                options,
                                builtIn,
                                arguments.has("update"),
                                saved ? &*saved : nullptr,
                                arguments.operands()};
        Progress progress("Replaying", cases.size());
        std::size_t done = 0;
        const auto work = [&](std::size_t index) {
            return replayer(cases[index], saved ? savedNames[index] : "");
        };
        inParallel(cases.size(), jobs, work, [&](const CaseResult& result) {
            if (result.check.status == Status::Unknown) {
                return true;
            }
            if (result.trouble) {
                progress.clear();
                printError(result.check.message);
                status = EXIT_TROUBLE;
            } else if (!result.check.passed()) {
                status = std::max(status, EXIT_NOT_PASSED);
            }
            foreign += result.foreign ? 1 : 0;
            reports.addCase(result.check);
            progress.finish(result.check.name);
            ++done;
            return true;
        });
        signal = supervisor.takeSignal();
        if (done < cases.size()) {
            reports.addCase(wordCasesNotRun(cases.size() - done));
        }
    }
    reports.deliver(signal);
    if (foreign * 2 > cases.size()) {
        printWarning("these cases were run on the built-in engine; to check your own program, add "
                     "-- PROGRAM");
    }
    return status;
}

} // namespace ttt
