#include "cli/engine_options.hpp"
#include "gtp/engine.hpp"

#include <poll.h>
#include <unistd.h>

#include <thread>

namespace ttt {
namespace {

constexpr std::string_view GTP_SYNOPSIS = R"(Usage: tictactoe gtp [OPTIONS]

Speak the Go Text Protocol, version 2, on stdin and stdout. Black is X.
Send list_commands to see what it knows.

Example: printf 'play black b2\ngenmove white\n' | tictactoe gtp
Manual:  tictactoe-gtp(7)
)";

/// A client may close our stdout and leave stdin open and silent. Watching for that from a thread
/// spares every round trip a poll.
void exitWhenStdoutCloses() {
    std::thread([] {
        pollfd output{STDOUT_FILENO, 0, 0};
        if (poll(&output, 1, -1) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0) {
            _exit(EXIT_OK);
        }
    }).detach();
}

} // namespace

int gtpCommand(const Words& words) {
    const Arguments arguments(words, {GTP_SYNOPSIS, {COMPUTER_OPTIONS}});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    arguments.allowOperands(0);
    const GtpOptions options{levelFrom(arguments, Level::Perfect), seedFrom(arguments)};
    exitWhenStdoutCloses();
    try {
        Output out(descriptorSink(STDOUT_FILENO, "stdout"));
        serveGtp(descriptorSource(STDIN_FILENO, "stdin"), out, options);
    } catch (const ReaderGone&) {
        // Hanging up is an ordinary way for a client to finish.
    }
    return EXIT_OK;
}

} // namespace ttt
