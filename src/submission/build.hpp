// From a hand-in to the programs in it.
#pragma once

#include "submission/hand_in.hpp"
#include "submission/languages/languages.hpp"

namespace ttt {

/// Each program in the hand-in, ready to run for as long as the build folder lasts. If there is
/// none, one Build whose check says why. Throws MissingTool, and whatever else is the machine's
/// fault.
std::vector<Build> buildHandIn(BuildFolder& folder, const HandIn& handIn);

/// True for a source file that cannot be run as it is.
bool needsBuilding(const std::string& path);

} // namespace ttt
