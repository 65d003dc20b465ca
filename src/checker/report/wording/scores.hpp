// Giving worded results their points, and the words for those.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// Why a score with a `sweepingCause` is only proposed.
constexpr std::string_view SWEEPING_REASON =
    "one cause fails four or more of the game's checks, so the program may have been misread";

/// The result points to `measured`, which must outlive it.
ScoredHandIn scored(const WordedHandIn& measured, const Scoring& scoring,
                    const TeachersMarks& marks);

/// `grade` tries every line of play only if `unbeatable` has points. If it gets them later, a pass
/// that rests on fewer lines becomes unknown.
void reopenUntriedLines(WordedHandIn& handIn, const Weights& weights);

} // namespace ttt
