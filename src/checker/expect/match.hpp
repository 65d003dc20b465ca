// Whether an output matches what is expected, wildcards and all, and where it stops doing so.
#pragma once

#include "expect/leniency.hpp"

namespace ttt {

struct Difference {
    std::size_t inExpected = 0; ///< Offsets into the texts as given.
    std::size_t inActual = 0;
};

/// None if `actual` matches `expected.text`. With `waits`, what stands before each entry must also
/// have been printed before the program waited for it. Plain lines after `\...` are found in linear
/// time. Lines with `\*` there can take the product of the sizes, so this may throw Interrupted.
std::optional<Difference> firstDifference(const Pattern& expected, std::string_view actual,
                                          Leniency leniency, const Waits& waits = {});

} // namespace ttt
