// Taking a look at one student: --only and --play.
#pragma once

#include "cli/arguments.hpp"
#include "submission/build_folder.hpp"
#include "submission/hand_in.hpp"

namespace ttt {

/// Leaves only the hand-ins that --only names, if it is given.
void keepChosen(const Arguments& arguments, std::vector<HandIn>& handIns);

/// The arguments with which `grade` builds this hand-in as it does now, and lets a person play it.
Words playArgumentsFor(const Arguments& arguments, const HandIn& handIn);

/// Builds it and passes it the lines of stdin. Gives the exit status.
int playHandIn(const Host& host, const HandIn& handIn, const Limits& limits);

} // namespace ttt
