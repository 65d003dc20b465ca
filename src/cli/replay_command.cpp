#include "cli/checking_options.hpp"
#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "cli/progress.hpp"
#include "io/unicode.hpp"
#include "process/parallel.hpp"
#include "transcript/replay.hpp"

namespace ttt {
namespace {

constexpr std::string_view REPLAY_SYNOPSIS =
    R"(Usage: tictactoe replay [OPTIONS] PATH... [-- PROGRAM ARG...]

Check PROGRAM, or else this engine, against expected dialogues. A PATH is a
.transcript file, a NAME.in beside its NAME.out, .ans, .expected or .screen, or
a folder of those. See tictactoe-transcript(5).
)";

constexpr Option REPLAY_OPTIONS[] = {
    {"update", nullptr, "rewrite failing cases from what the program did"},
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
        throw ParseError(wanted.expectedPath + ':' + std::to_string(wanted.layout.argsLine) +
                         ": for the built-in engine, args can select only play, without a FILE, "
                         "or gtp");
    }
}

struct CaseResult {
    Check check;
    bool trouble = false; ///< The case itself is at fault, not the program.
};

CaseResult replayPath(const Supervisor& supervisor, const Program& program, bool builtIn,
                      const std::string& path, const ReplayOptions& options) {
    try {
        const Case wanted = loadCase(path);
        if (builtIn) {
            requireHarmlessArgs(wanted);
        }
        Check check = replayCase(supervisor, program, wanted, options);
        check.name = path;
        return {std::move(check)};
    } catch (const Interrupted&) {
        throw;
    } catch (const std::runtime_error& error) {
        const auto* start = dynamic_cast<const StartError*>(&error);
        if (start != nullptr && start->code() != std::errc::argument_list_too_long) {
            throw; // Every case would say the same.
        }
        return {{path, Status::Fail, error.what()}, true};
    }
}

} // namespace

int replayCommand(const Words& words) {
    const Arguments arguments(
        words, {REPLAY_SYNOPSIS, {REPLAY_OPTIONS, CHECKING_OPTIONS, LIMIT_OPTIONS}, true});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    if (arguments.operands().empty()) {
        throw std::runtime_error("replay needs a transcript or a folder; see replay --help");
    }
    const ReplayOptions options{limitsFrom(arguments), leniencyFrom(arguments),
                                arguments.has("update")};
    const std::size_t jobs = jobsFrom(arguments);
    const auto report = reportFrom(arguments, Subject::Cases);
    const bool builtIn = arguments.program().empty();
    const Program program = builtIn ? thisProgram() : resolveProgram(arguments.program());
    const Words paths = findCases(arguments.operands(), printWarning);

    if (const auto output = arguments.text("output");
        output &&
        std::ranges::any_of(paths, [&](auto& path) { return belongsToCase(*output, path); })) {
        throw std::runtime_error("--output would replace the case file " + *output);
    }

    int status = EXIT_OK;
    {
        const Supervisor supervisor;
        Progress progress;
        std::size_t done = 0;
        const auto work = [&](std::size_t index) {
            return replayPath(supervisor, program, builtIn, paths[index], options);
        };
        inParallel(paths.size(), jobs, work, [&](const CaseResult& result) {
            if (result.trouble) {
                progress.clear();
                printError(result.check.message);
                status = EXIT_TROUBLE;
            } else if (!result.check.passed()) {
                status = std::max(status, EXIT_NOT_PASSED);
            }
            report->addCase(result.check);
            progress.show("Replaying", ++done, paths.size());
            return true;
        });
    }
    deliverReport(arguments, *report);
    return status;
}

} // namespace ttt
