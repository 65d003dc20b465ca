// The full-screen game. A Menu or a GameScreen turns key presses into a Picture, and the Window
// shows it.
#pragma once

#include "game/match.hpp"

#include <string>

namespace ttt::tui {

struct Options {
    MatchRules rules;
    TicTacToe start;
    bool opensWithMenu = true;
    bool color = false;
};

struct Departure {
    std::optional<Match> unfinished; ///< If its game had begun, and was not over.
    int signal = 0;                  ///< The one that ended it, unless the player quit.
};

/// Returns with the terminal restored. Throws if there is no terminal that it can drive.
Departure run(const Options& options);

} // namespace ttt::tui
