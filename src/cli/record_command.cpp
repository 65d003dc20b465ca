#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/checking_options.hpp"
#include "cli/engine_options.hpp"
#include "cli/keyboard.hpp"
#include "cli/messages.hpp"
#include "cli/program_under_test.hpp"
#include "report/wording/cases.hpp"
#include "report/wording/wording.hpp"
#include "transcript/format/parse.hpp"
#include "transcript/format/write.hpp"
#include "transcript/golden/record.hpp"

#include <unistd.h>

#include <filesystem>

namespace ttt {
namespace {

constexpr std::string_view RECORD_SYNOPSIS =
    R"(Usage: tictactoe record OUT [OPTIONS] [gtp | -- PROGRAM ARG...]

Run this engine or PROGRAM, pass it a line of stdin each time it waits, and save
the dialogue as the transcript OUT. The play options are for the engine.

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
    const std::uint64_t seed = playOptionsFrom(arguments).seed; // Also checks the values.
    if ((gtp || arguments.has("computer")) && !arguments.has("seed")) {
        args.insert(args.end(), {"--seed", std::to_string(seed)});
    }
    if (gtp) {
        args.insert(args.begin(), "gtp");
    }
    return args;
}

Recording recordFromStdin(const Program& program, const Words& args, const Arguments& arguments,
                          const std::string& path) {
    const Supervisor supervisor;
    const ProgramUnderTest tested(supervisor, program, starterFrom(arguments));
    return record(supervisor, tested.program(), args, limitsFrom(arguments), personAtKeyboard(),
                  path);
}

} // namespace

int recordCommand(const Words& words) {
    const Arguments arguments(
        words,
        {RECORD_SYNOPSIS, {RECORD_OPTIONS, RUNNING_OPTIONS, PLAY_OPTIONS, COMPUTER_OPTIONS}, true});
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

    const Recording recording = recordFromStdin(program, args, arguments, path);
    if (recording.unkept) {
        printError(path + " was not written: " + describeUnkept(*recording.unkept));
        printErr(wordCase(path, recording.problem).explanation());
        return EXIT_NOT_PASSED;
    }
    requireFree(); // A game can take a long time.
    writeFile(path, writeTranscript(recording.transcript));
    Words lines;
    for (const std::size_t line : recording.varyingLines) {
        lines.push_back(std::to_string(line));
    }
    if (!lines.empty()) {
        printWarning(path + ": the output varies between runs, so there are wildcards in " +
                     (lines.size() == 1 ? "line " : "lines ") + someOf(lines));
    }
    return EXIT_OK;
}

} // namespace ttt
