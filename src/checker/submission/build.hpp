// From a hand-in to the programs in it.
#pragma once

#include "submission/hand_in.hpp"
#include "submission/languages/languages.hpp"

namespace ttt {

/// Each program in the hand-in, built or not; never none. One that was built can be run for as long
/// as the build folder lasts. Throws an FatalProblem, and whatever else is the machine's fault.
std::vector<Build> buildHandIn(BuildFolder& folder, const HandIn& handIn);

Build buildCanary(BuildFolder& folder, const Canary& canary);

/// That of the compiler or the interpreter which this canary would try.
std::string compilerVersion(BuildFolder& folder, const Canary& canary);

/// True for a source file that cannot be run as it is.
bool needsBuilding(const std::string& path);

} // namespace ttt
