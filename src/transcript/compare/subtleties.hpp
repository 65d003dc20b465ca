// Naming the causes of a failure that the eye would miss.
#pragma once

#include "transcript/compare/match.hpp"

namespace ttt {

/// Sentences that name an invisible cause and the strictest option that forgives it, or nothing.
std::string hiddenCause(const Transcript& expected, std::string_view actual, Difference first,
                        Leniency leniency);

} // namespace ttt
