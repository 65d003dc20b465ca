// Carrying the lines of an expectation over to output that differs from it.
//
// To write the new output over the old would lose every wildcard, and a plain diff would show each
// line with a wildcard as changed. So the two are lined up in three steps:
//
//   old              new output        result
//   | Ticket \*      Ticket 31         | Ticket \*       2. it matches a line in the same gap
//   | Name: {Ann}    Who? {Ann}        | Who? {Ann}      1. partners by their entry
//   | \...           wait              | \...            3. it covers the rest of its gap
//   | Bye            Goodbye           | Goodbye            but not a line that took Bye's place
//
// 1. Equal lines, and prompts with the same entry, become partners. The rest lie in gaps between.
// 2. An old line with `\*` takes the first new line that it matches, in its own gap or else
// anywhere.
// 3. A `\...` covers what is left of its gap, less as many lines as stood beside it before.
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
