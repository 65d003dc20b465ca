// Telling a program that is broken from one that we have not understood.
#pragma once

#include "grade/referee/referee.hpp"

namespace ttt {

/// A fault that leaves no game to be played, and the run that shows it.
struct UnplayableRun {
    Cause cause;
    Dialogue evidence;
};

/// Makes each of the nine first moves and compares the replies. They must be typed in the form that
/// the program itself describes, or the fault might be ours.
std::optional<UnplayableRun> tryEachFirstMove(Runs& runs, const Dialect& dialect);

} // namespace ttt
