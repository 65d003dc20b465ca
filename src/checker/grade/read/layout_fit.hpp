// Finding where a program draws its board, with no help from its words.
#pragma once

#include "grade/model/dialect.hpp"

namespace ttt {

/// What was printed, and the position that the moves typed until then should have made.
struct Sample {
    std::string output;
    Board board;
};

struct LayoutFit {
    BoardLayout layout;
    Symmetry symmetry;              ///< To replace the one under which the moves were typed.
    std::size_t samples = 0;        ///< How many it explains.
    std::size_t leadingSamples = 0; ///< How many it explains before the first that it does not.
    std::size_t marks = 0;          ///< How many marks those hold in all.
};

/// The layout and symmetry that explain the most marks. A mark is X, O, zero, or any character
/// that grows in number as the samples go on.
LayoutFit fitLayout(const std::vector<Sample>& samples, const Symmetry& typedAs);

} // namespace ttt
