// Carrying the lines of an expectation over to output that differs from it.
#pragma once

#include "expect/leniency.hpp"

namespace ttt {

/// The text and entries of `actual`, with each line of `old` that still matches in place of the
/// line that it matches, wherever that has moved. A `\...` goes on covering the lines around it,
/// unless a line between two of them is gone: to cover its successor would lose a check.
Pattern reconciled(const Pattern& old, const Pattern& actual, Leniency leniency);

/// The same for a diff, which should show what was printed. A line of `old` stands in only if it
/// needs a wildcard or the tolerance to match.
Pattern reconciledForDiff(const Pattern& old, const Pattern& actual, Leniency leniency);

/// `draft`, with the wildcards that it needs to match all the runs as well. Each run must have the
/// same entries as the draft, in the places where it read them.
Pattern widened(const Pattern& draft, const std::vector<Pattern>& runs, Leniency leniency);

} // namespace ttt
