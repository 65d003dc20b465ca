// Giving worded results their points, and the words for those.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// The result points to `measured`, which must outlive it.
ScoredHandIn scored(const WordedHandIn& measured, const Scoring& scoring,
                    const TeachersMarks& marks);

} // namespace ttt
