// Telling apart things that would have one name.
#pragma once

#include <set>
#include <string>

namespace ttt {

enum class Numbering {
    InBrackets, ///< As in `ann (2)`.
    AfterDash,  ///< As in `case-2`.
};

/// Gives `wish` if it is not yet in `taken`, or else that name with the lowest number from 2 that
/// is free. Adds the result to `taken`.
std::string takeUniqueName(std::set<std::string>& taken, const std::string& wish,
                           Numbering numbering);

} // namespace ttt
