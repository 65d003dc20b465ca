// The teacher's files, which are added to every hand-in before it is built.
#pragma once

#include "submission/hand_in.hpp"

#include <set>

namespace ttt {

/// Puts them in each copy of the student's project, each in place of any file of the same name.
/// Returns their names in the hand-in.
std::set<std::string> addStarter(std::vector<HandInFile>& files, const std::string& starter,
                                 Notes& notes);

} // namespace ttt
