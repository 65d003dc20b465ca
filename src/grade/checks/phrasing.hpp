// Players, cells and lines, named as the program under test has them.
#pragma once

#include "grade/read/course.hpp"

namespace ttt {

/// The mark that the program draws for this player, where Mark::X is whoever moves first.
std::string playerName(const Observation& seen, Mark player);

std::string cellName(const Convention& convention, Cell cell);

/// As in "X has the diagonal from 1,3 to 3,1", or "the game is tied".
std::string describeResult(const Observation& seen, const Convention& convention);

} // namespace ttt
