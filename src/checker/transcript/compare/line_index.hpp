// Finding the few lines of an output that a line with wildcards could match.
//
// To try each such line against each line of the output takes the product of their numbers, once a
// rewording has made thousands of them fail. So the lines are indexed by each three bytes that they
// hold, and a pattern is tried only against those that hold the rarest three of its own.
#pragma once

#include "expect/leniency.hpp"

#include <span>

namespace ttt {

class LineIndex {
public:
    LineIndex(const std::vector<std::string_view>& lines, Leniency forgiven);

    /// In order, the numbers of all the lines that may match, and of some that do not.
    std::span<const std::uint32_t> candidatesFor(const Pattern& line) const;

private:
    Leniency leniency;
    std::vector<std::uint32_t> everyLine;
    /// Line `holders[n]` holds the three bytes `triples[n]`. They are sorted by both.
    std::vector<std::uint32_t> triples;
    std::vector<std::uint32_t> holders;
};

} // namespace ttt
