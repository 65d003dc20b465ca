// The checks `taken-cell`, `out-of-range` and `non-number`. A bad entry is put into a game, and the
// rest of that game must go as it does without.
#pragma once

#include "grade/checks/finding.hpp"
#include "grade/read/turn.hpp"

namespace ttt {

std::vector<Check> inputChecks(const Candidate& candidate, const Protocol& protocol,
                               const Habits& habits);

} // namespace ttt
