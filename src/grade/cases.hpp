// The checks that run a submission on pipes and compare its exact text.
#pragma once

#include "grade/drive/discovery.hpp"
#include "report/result.hpp"
#include "transcript/case.hpp"
#include "transcript/leniency.hpp"

namespace ttt {

/// The check `wording`.
Check checkWording(const Candidate& candidate, const Discovery& discovery, Leniency leniency);

/// A check for each of the teacher's cases. With `hung`, or once one times out, none is run.
std::vector<Check> checkExpected(const Candidate& candidate,
                                 const std::vector<std::pair<std::string, Case>>& cases,
                                 Leniency leniency, bool hung);

bool loopsAtEndOfInput(const Candidate& candidate, const Protocol& protocol);

} // namespace ttt
