// Telling a program that is broken from one that we have not understood.
#pragma once

#include "grade/model/game_record.hpp"

#include <functional>

namespace ttt {

/// A fault that leaves no game to be played, and the run that shows it.
struct Breakage {
    Cause cause;
    Dialogue evidence;
};

/// Starts the program afresh and types this game. None if no start can be spared.
using Trial = std::function<std::optional<GameRecord>(const TicTacToe& game)>;

/// Makes each of the nine first moves and compares the replies. The trial must type them in the
/// form that the program itself describes, or the fault might be ours.
std::optional<Breakage> tryEachFirstMove(const Trial& trial);

} // namespace ttt
