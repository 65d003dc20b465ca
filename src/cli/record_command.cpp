#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/checking_options.hpp"
#include "cli/engine_options.hpp"
#include "cli/keyboard.hpp"
#include "cli/messages.hpp"
#include "cli/program_under_test.hpp"
#include "expect/parse.hpp"
#include "process/interpreters.hpp"
#include "process/left_behind.hpp"
#include "report/wording/golden.hpp"
#include "report/wording/stops.hpp"
#include "report/wording/wording.hpp"
#include "transcript/golden/record.hpp"

#include <filesystem>

namespace ttt {
namespace {

constexpr std::string_view RECORD_SYNOPSIS =
    R"(Usage: tictactoe record OUT [OPTIONS] [gtp | -- PROGRAM ARG...]

Run this engine or PROGRAM, pass it a line of stdin each time it waits, and save
the dialogue as the transcript OUT. It ends with the program, or with Ctrl-D.
The play options are for the engine.

Example: tictactoe record tests/tie.transcript -- ./a.out
Manual:  tictactoe-replay(6)
)";

constexpr Option RECORD_OPTIONS[] = {
    {"force", nullptr, "replace OUT if it exists"},
    {"args", "WORDS", "arguments for PROGRAM, to be kept in the transcript"},
    {"writes", "FILE", "also keep this file, which the program writes; repeatable"},
};

/// The engine's share of the command line, with a seed if the dialogue could depend on one.
Words engineArgs(const Arguments& arguments) {
    const Words mode(arguments.operands().begin() + 1, arguments.operands().end());
    const bool gtp = mode == Words{"gtp"};
    if (!arguments.program().empty() || (!gtp && mode != Words{"play"})) {
        arguments.allowOperands(1);
    }
    Words args;
    for (const auto group : {std::span<const Option>(PLAY_OPTIONS), {COMPUTER_OPTIONS}}) {
        for (const Option& option : group) {
            const std::string name = std::string("--") + option.name;
            if (!arguments.has(option.name)) {
                continue;
            }
            if (!arguments.program().empty() || (gtp && group.data() == PLAY_OPTIONS)) {
                throw std::runtime_error(name +
                                         " is an option for recording a game of this engine");
            }
            args.push_back(name);
            if (option.valueName != nullptr) {
                args.push_back(arguments.all(option.name).back());
            }
        }
    }
    const std::uint64_t seed = playOptionsFrom(arguments).rules.seed; // Also checks the values.
    if ((gtp || arguments.has("computer")) && !arguments.has("seed")) {
        args.insert(args.end(), {"--seed", std::to_string(seed)});
    }
    if (gtp) {
        args.insert(args.begin(), "gtp");
    }
    return args;
}

/// The absolute paths among the arguments, as in `--file=/srv/todo.txt`. Through those a program
/// reaches the real file, and not a copy in the run's folder.
Words realPathsIn(const Words& programWords, const Words& args) {
    Words paths;
    const auto addIfAbsolute = [&](const std::string& word) {
        const std::string path = word.substr(word.starts_with('/') ? 0 : word.find('=') + 1);
        if (path.starts_with('/') && !path.starts_with("/dev/") && !isProgramFile(path)) {
            paths.push_back(path);
        }
    };
    const std::optional<std::size_t> script = placeOfScript(programWords);
    for (std::size_t at = placeOfProgram(programWords) + 1; at < programWords.size(); ++at) {
        const std::filesystem::path word = programWords[at];
        std::error_code missing;
        const bool leadsOut = isOneOf("..", word) && std::filesystem::exists(word, missing);
        if (at == script) {
            continue;
        }
        if (leadsOut || std::filesystem::is_directory(word, missing)) {
            paths.push_back(word);
        } else {
            addIfAbsolute(word);
        }
    }
    // Settings such as HOME=/srv/todo stand before the program.
    for (std::size_t at = 1; at < placeOfProgram(programWords); ++at) {
        addIfAbsolute(programWords[at]);
    }
    std::ranges::for_each(args, addIfAbsolute);
    return paths;
}

void announceExtraRuns(const Words& realPaths) {
    printError(
        "running the program " + std::to_string(RUNS_AFTER_RECORDING) +
        " more times with the same input, to find what varies" +
        (realPaths.empty() ? "" : "; each run can change the real " + joined(realPaths, ", ")));
}

/// Throws NotKept.
StoredCase recordFromStdin(const Program& named, const Words& args, const Arguments& arguments,
                           const std::string& path) {
    const Supervisor supervisor;
    try {
        const ProgramUnderTest tested(supervisor, named, starterFrom(arguments));
        const Author author{supervisor, tested.program(), arguments.program().empty()};
        const Program command = tested.program().with(args);
        const Limits limits = limitsFrom(arguments);
        const TerminalRun dialogue(supervisor, command, limits, personAtKeyboard());
        const Words missed = filesLeftBehind(command, dialogue.without(Quirk::None).run);
        if (!missed.empty()) {
            printWarning(adviceOnFilesLeftBehind(missed));
        }
        requireRecordable(dialogue, limits);
        if (!author.isOurEngine) {
            announceExtraRuns(realPathsIn(arguments.program(), args));
        }
        return transcriptOf(dialogue, author, args, limits, path);
    } catch (const Interrupted&) { // The signal ends us as soon as the supervisor is gone.
        printErr("\n");
        printError(path + " was not written, because the recording was interrupted; to end one and "
                          "keep it, quit the program or press Ctrl-D");
        throw;
    }
}

} // namespace

int recordCommand(const Words& words) {
    const Arguments arguments(
        words, {.synopsis = RECORD_SYNOPSIS,
                .options = {RECORD_OPTIONS, RUNNING_OPTIONS, PLAY_OPTIONS, COMPUTER_OPTIONS},
                .takesProgram = true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (arguments.operands().empty() || arguments.operands().front() == "gtp") {
        throw std::runtime_error(
            "record needs the name of a file to write first; see record --help");
    }
    const std::string& path = arguments.operands().front();
    Words args = engineArgs(arguments);
    if (arguments.has("args") && arguments.program().empty()) {
        throw std::runtime_error("--args needs -- PROGRAM; give this engine its options directly");
    }
    std::ranges::copy(wordsFrom(arguments, "args"), std::back_inserter(args));
    Program program = namedProgram(arguments);
    for (const std::string& name : arguments.all("writes")) {
        if (!isOneOf(writtenName(name), program.keptFiles)) {
            program.keptFiles.push_back(writtenName(name));
        }
    }
    const auto requireFree = [&] {
        if (!arguments.has("force") && std::filesystem::exists(path)) {
            throw std::runtime_error(path + " exists; --force replaces it");
        }
    };
    requireFree();
    std::error_code error;
    std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), error);
    if (error) {
        throw std::system_error(error, "cannot write to " + path);
    }
    Target("record", path).mustSpare(program);

    try {
        const StoredCase stored = recordFromStdin(program, args, arguments, path);
        requireFree(); // Again, since the file may have appeared while the game was played.
        writeFile(path, stored.files.front().bytes);
        if (!stored.linesWithNewWildcards.empty()) {
            printWarning(describeNewWildcards(path, stored.linesWithNewWildcards));
        }
    } catch (const NotKept& refusal) {
        printError(path + " was not written: " + describeUnkept(refusal.unkept));
        printErr(wordCase(path, refusal.problem).explanation());
        return EXIT_NOT_PASSED;
    }
    return EXIT_OK;
}

} // namespace ttt
