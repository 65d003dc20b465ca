#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "io/file.hpp"
#include "io/terminal.hpp"
#include "io/unicode.hpp"
#include "play/batch.hpp"
#include "play/session.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace ttt {
namespace {

constexpr std::string_view PLAY_SYNOPSIS = R"(Usage: tictactoe [play] [OPTIONS] [FILE]
       tictactoe COMMAND [--help] ...

Play tic-tac-toe. Entries come from FILE or stdin. At any move prompt you can
also type help, board, state, moves, review, hint, undo, new or quit.

Other commands:
  tui      play on the whole screen, with a menu, the arrow keys and the mouse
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

/// The unfinished last line on the screen. It is static because a signal handler reads it.
std::string& waitingPrompt() {
    static std::string prompt;
    return prompt;
}

void repeatPrompt(int /*signal*/) {
    const int interruptedError = errno;
    const std::string& prompt = waitingPrompt();
    if (!prompt.empty() && !inBackground()) {
        // If the old prompt is still on this line, the new one covers it.
        [[maybe_unused]] ssize_t written = write(STDOUT_FILENO, "\r", 1);
        written = write(STDOUT_FILENO, prompt.data(), prompt.size());
    }
    errno = interruptedError;
}

/// Makes `screen` show its prompt again after Ctrl-Z and `fg`, so that the game does not look hung.
Sink repeatingPromptAfterFg(Sink screen) {
    waitingPrompt().clear(); // The handler must not be the one to construct it.
    std::signal(SIGCONT, repeatPrompt);
    return [screen = std::move(screen)](std::string_view text) {
        // The handler is held back until the screen and the saved prompt agree.
        sigset_t held;
        sigemptyset(&held);
        sigaddset(&held, SIGCONT);
        pthread_sigmask(SIG_BLOCK, &held, nullptr);
        screen(text);
        const std::size_t lineFeed = text.rfind('\n');
        waitingPrompt() = lineFeed == std::string_view::npos ? text : text.substr(lineFeed + 1);
        pthread_sigmask(SIG_UNBLOCK, &held, nullptr);
    };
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
    const Sink screen = descriptorSink(STDOUT_FILENO, "stdout");
    Output out(options.isCasual() ? repeatingPromptAfterFg(screen) : screen);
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
