// Warnings for the options of `grade` and `report` that can do nothing in this run.
//
// One settings file serves grading, --play and `report`, so it rightly holds options that a run
// leaves aside. A setting is warned of only if it is for grading, and grading cannot use it.
#pragma once

#include "cli/outputs.hpp"
#include "expect/case.hpp"
#include "submission/hand_in.hpp"

namespace ttt {

void warnOfIdleInGrading(const Arguments& arguments, const std::vector<Case>& cases,
                         const std::vector<HandIn>& handIns);
void warnOfIdleInPlay(const Arguments& arguments);

/// For both commands. It also warns of a value that a later one replaces.
void warnOfIdleInReports(const Arguments& arguments, const Destinations& destinations);

} // namespace ttt
