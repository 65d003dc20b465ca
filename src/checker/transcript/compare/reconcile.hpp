// Carrying the wildcards of a transcript over to a run that differs from it.
#pragma once

#include "transcript/compare/leniency.hpp"

namespace ttt {

/// What becomes of the lines around one that stood between two `\...` and is gone. A diff must show
/// them, since any of them could be the one that is wrong.
enum class Gaps { Covered, Shown };

/// The output and entries of `actual`, with each line of `old` that has a wildcard, or that needs
/// the tolerance, in place of the lines that it still matches.
Pattern reconciled(const Pattern& old, const Pattern& actual, Leniency leniency,
                   Gaps gaps = Gaps::Covered);

} // namespace ttt
