#include "cli/dispatch.hpp"

#include "cli/messages.hpp"
#include "cli/spelling.hpp"
#include "io/stream.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "play/options.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace ttt {
namespace {

struct Subcommand {
    std::string_view name;
    int (*run)(const Words&);
};

constexpr std::array SUBCOMMANDS = {
    Subcommand{"play", playCommand},     Subcommand{"tui", tuiCommand},
    Subcommand{"gtp", gtpCommand},       Subcommand{"record", recordCommand},
    Subcommand{"replay", replayCommand}, Subcommand{"grade", gradeCommand},
    Subcommand{"report", reportCommand},
};

/// After `tictactoe >&-`, the next file that we open would get stdout's number, and our output with
/// it. So /dev/null takes the number, opened the wrong way round so that using it still fails.
void occupyClosedStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

/// A first word that is no command is a FILE, unless it is missing and looks like a typo.
void rejectMistypedCommand(const std::string& word) {
    if (word.starts_with('-') || access(word.c_str(), F_OK) == 0) {
        return;
    }
    Words names = {"--help", "--version"};
    for (const Subcommand& subcommand : SUBCOMMANDS) {
        names.emplace_back(subcommand.name);
    }
    names.insert(names.end(), STYLE_NAMES.begin(), STYLE_NAMES.end());
    if (const auto intended = intendedWord(word, names)) {
        const std::string option = isOneOf(*intended, STYLE_NAMES) ? "--style " : "";
        throw std::runtime_error("no command or file " + inQuotes(word) + "; did you mean " +
                                 inQuotes(option + *intended) + '?');
    }
}

int dispatch(const Words& words) {
    if (!words.empty()) {
        for (const Subcommand& subcommand : SUBCOMMANDS) {
            if (words.front() == subcommand.name) {
                return subcommand.run({words.begin() + 1, words.end()});
            }
            if (words.front().starts_with('-') && words.back() == subcommand.name &&
                access(words.back().c_str(), F_OK) != 0) {
                throw std::runtime_error("the command " + inQuotes(words.back()) +
                                         " must come first");
            }
        }
        rejectMistypedCommand(words.front());
    }
    return playCommand(words);
}

} // namespace

int runCommandLine(const Words& words) {
    occupyClosedStreams();
    // Failed writes must unwind, so that children and half-written files are cleared away.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return dispatch(words);
    } catch (const ReaderGone&) {
        std::signal(SIGPIPE, SIG_DFL); // End as any filter does.
        std::raise(SIGPIPE);
    } catch (const std::exception& error) {
        printError(messageOf(error));
    }
    return EXIT_TROUBLE;
}

} // namespace ttt
