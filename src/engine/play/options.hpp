// What the command line and the terminal decide about a game.
#pragma once

#include "game/match.hpp"

#include <string>

namespace ttt {

enum class StyleName { Assignment, Grid, Match };

/// In the order of StyleName.
constexpr std::array<std::string_view, 3> STYLE_NAMES = {"assignment", "grid", "match"};

/// Who reads the output. --quiet makes it a script, and --state with --quiet a tool.
enum class Listener {
    Person, ///< Sees the whole dialogue.
    Script, ///< Wants only results, and refusals on stderr.
    Tool,   ///< Gets one line back for each move, and a refusal drops the whole move.
};

struct PlayOptions {
    StyleName style = StyleName::Assignment;
    TicTacToe start;
    bool echo = false;
    Listener listener = Listener::Person;
    bool strict = false;
    bool state = false; ///< The state line follows each move.
    bool commands = true;
    bool review = false;
    MatchRules rules;

    std::string calledAs = "tictactoe"; ///< The word that started the program.
    bool onTerminal = false;            ///< A person types the entries and sees the output.
    bool color = false;
    bool boxDrawing = false;

    /// Whether a person gets comforts such as `q` for `quit`. Scripts rely on the exact dialogue,
    /// and so do graders, who run the assignment style on terminals too.
    bool isCasual() const { return onTerminal && style != StyleName::Assignment; }
};

} // namespace ttt
