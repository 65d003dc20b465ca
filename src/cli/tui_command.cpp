#include "cli/engine_options.hpp"
#include "cli/messages.hpp"
#include "play/resume.hpp"
#include "tui/tui.hpp"

#include <cerrno>
#include <csignal>

namespace ttt {
namespace {

constexpr std::string_view TUI_SYNOPSIS = R"(Usage: tictactoe tui [OPTIONS]

Play tic-tac-toe on the whole screen, with the keyboard or the mouse. It opens
with a menu, unless --computer, --position or --moves is given.

Example: tictactoe tui --computer x --level perfect
Manual:  tictactoe(6)
)";

constexpr Option TUI_OPTIONS[] = {
    {"computer", "SIDE", "the computer plays x, o or both"},
    {"level", "LEVEL", "easy, medium (default) or perfect"},
    {"seed", "N", "the same seed gives the same game"},
    {"position", "BOARD", "start from a position such as '*X*/**O/***'"},
    {"moves", "LIST", "start after these moves, such as '5 1 9'"},
    {"alternate", nullptr, "the players swap marks each round"},
    {"color", "WHEN", "auto, always or never"},
};

} // namespace

int tuiCommand(const Words& words) {
    const Arguments arguments(words, {TUI_SYNOPSIS, {TUI_OPTIONS}});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    arguments.allowOperands(0);
    const bool namesGame =
        arguments.has("computer") || arguments.has("position") || arguments.has("moves");
    const tui::Departure departure = tui::run({.rules = matchRulesFrom(arguments, TUI_LEVEL),
                                               .start = startFrom(arguments, StyleName::Grid),
                                               .opensWithMenu = !namesGame,
                                               .color = colorFrom(arguments, StyleName::Grid)});
    if (departure.unfinished && departure.signal != SIGHUP) {
        printOut("To resume this game, run:\n  " +
                 resumingTuiCommand(*departure.unfinished, program_invocation_name) + '\n');
    }
    if (departure.signal != 0) {
        std::signal(departure.signal, SIG_DFL);
        std::raise(departure.signal);
    }
    return EXIT_OK;
}

} // namespace ttt
