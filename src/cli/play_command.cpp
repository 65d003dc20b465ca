#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "io/file.hpp"
#include "io/unicode.hpp"
#include "play/batch.hpp"
#include "play/session.hpp"

#include <unistd.h>

#include <csignal>

namespace ttt {
namespace {

constexpr std::string_view PLAY_SYNOPSIS = R"(Usage: tictactoe [play] [OPTIONS] [FILE]
       tictactoe COMMAND [--help] ...

Play tic-tac-toe. Entries come from FILE or stdin. At any move prompt you can
also type help, board, state, moves, review, hint, undo, new or quit.

Other commands:
  gtp      speak a machine protocol on stdin and stdout
  record   save a dialogue as a transcript
  replay   check a program against transcripts
  grade    find the bugs in students' tic-tac-toe programs
  report   turn the results of grading into marks, pages and feedback

Example: tictactoe --style grid --computer o --level medium
Manual:  tictactoe(6)
)";

/// So that the shell's prompt does not follow ours on the same line.
void endLineOnInterrupt() {
    const auto handler = [](int number) {
        [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, "\n", 1);
        std::signal(number, SIG_DFL);
        std::raise(number);
    };
    if (std::signal(SIGINT, handler) == SIG_IGN) {
        std::signal(SIGINT, SIG_IGN);
    }
}

} // namespace

int playCommand(const Words& words) {
    const Arguments arguments(words, {PLAY_SYNOPSIS, {PLAY_OPTIONS, COMPUTER_OPTIONS}});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    arguments.allowOperands(1);
    const PlayOptions options = playOptionsFrom(arguments);
    if (arguments.has("level") && !arguments.has("computer")) {
        printWarning("--level has no effect without --computer");
    }
    if (options.onTerminal) {
        endLineOnInterrupt();
    }

    const bool fromFile = !arguments.operands().empty() && arguments.operands().front() != "-";
    const File file = fromFile ? openForReading(arguments.operands().front()) : nullptr;
    const std::string name = fromFile ? visible(arguments.operands().front()) : "stdin";
    const Source input = descriptorSource(file ? fileno(file.get()) : STDIN_FILENO, name);
    Output out(descriptorSink(STDOUT_FILENO, "stdout"));
    Output err(printErr);
    EntryReader entries(flushingFirst(out, flushingFirst(err, input)), name);

    const auto lineIsWaiting = [] { return isReadable(STDIN_FILENO); };
    bool finished = false;
    try {
        finished = arguments.has("batch")
                       ? judgeBatch(entries, out, options)
                       : Session({entries, out, err, lineIsWaiting}, options).run();
    } catch (const StrictRefusal& refusal) {
        err << refusal.what() << '\n';
    }
    out.flush();
    err.flush();
    return finished ? EXIT_OK : EXIT_NOT_PASSED;
}

} // namespace ttt
