// Finding the differences that the eye would miss.
#pragma once

#include "expect/match.hpp"
#include "result/evidence.hpp"

namespace ttt {

/// Adds to `mismatch` the narrowest subtlety that explains it, and any characters that look alike.
void lookCloser(Mismatch& mismatch, const Pattern& expected, std::string_view actual,
                Difference first, Leniency leniency);

} // namespace ttt
