// What the command line and the terminal decide about a game.
#pragma once

#include "game/computer.hpp"

namespace ttt {

enum class StyleName { Assignment, Grid, Match };

/// In the order of StyleName.
constexpr std::array<std::string_view, 3> STYLE_NAMES = {"assignment", "grid", "match"};

struct PlayOptions {
    StyleName style = StyleName::Assignment;
    TicTacToe start;
    bool echo = false;
    bool quiet = false;
    bool strict = false;
    bool state = false; ///< The state line follows each move.
    bool commands = true;
    bool review = false;
    bool alternate = false;

    bool computerPlaysX = false;
    bool computerPlaysO = false;
    Level level = Level::Perfect;
    std::uint64_t seed = 0;

    bool onTerminal = false; ///< A person types the entries and sees the output.
    bool color = false;
    bool boxDrawing = false;
};

} // namespace ttt
