// With --numbers, a case that does not pass costs points only if no fair reading would pass it.
#pragma once

#include "transcript/decide.hpp"

namespace ttt {

/// The numbers that more than half of at least three cases expect, sorted. Such a number is likely
/// to be part of the model's wording, as in `Tax (5%)`, and no result.
std::vector<double> numbersSharedBy(const std::vector<Case>& cases);

/// For a run that has failed its case: why a person must look, if one must.
std::optional<Cause> doubtAbout(const Case& wanted, const WatchedRun& watched,
                                const ReplayOptions& chosen, std::span<const double> sharedNumbers);

} // namespace ttt
