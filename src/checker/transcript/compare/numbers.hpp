// Comparing only the numbers of a text, for programs that may word the rest as they like.
#pragma once

#include "expect/leniency.hpp"

#include <optional>

namespace ttt {

struct ExpectedNumber {
    std::string text;       ///< As it is written.
    std::size_t offset = 0; ///< Of its line in the expected text.
    std::string previous;   ///< The number that is expected before it, if there is one.
};

/// True if it has a number outside its prompts and entries.
bool expectsNumbers(const Pattern& expected);

/// The first of those numbers that `actual` does not hold in its turn. It may hold others too.
std::optional<ExpectedNumber> firstMissingNumber(const Pattern& expected, std::string_view actual,
                                                 Leniency leniency,
                                                 Commas commas = Commas::PartThousands);

} // namespace ttt
