// What a diff changes, less all that depends on the case. One stray space gives
//
//     -Twice: 4          -Twice: 18
//     +Twice:  4   and   +Twice:  18
//
// in two cases, and both are the one change of `Twice: #` to `Twice:  #`. A value is left out only
// where both sides have it, so 4 for 5 and 18 for 19 stay two different changes.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// Equal for two unified diffs that make the same changes, however often and wherever they make
/// them. `input` is what was typed, since a program may print that again.
std::string changesIn(std::string_view diff, std::string_view input);

/// True if the diff ends before the differences do, or may have.
bool isCutShort(std::string_view diff);

} // namespace ttt
