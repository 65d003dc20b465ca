// Holding a grid against a game for two, which shows the second player's mark.
#pragma once

#include "grade/model/dialect.hpp"

namespace ttt {

/// What was printed, and the position that the moves typed until then should have made.
struct Sample {
    std::string output;
    Board board;
};

/// Gives the number of samples that show their position. `layout` learns from each of them.
std::size_t learnFromSamples(BoardLayout& layout, const std::vector<Sample>& samples);

} // namespace ttt
