// Finding what varies between the runs of a program, so that a transcript can leave it open.
#pragma once

#include "transcript/format/pattern.hpp"

namespace ttt {

/// The output and entries of `first`, with `\*` for each word that one of the `others` has
/// differently, and `\...` where they differ in their number of lines.
Pattern withWildcards(const Pattern& first, const std::vector<Pattern>& others);

/// True if it holds more than wildcards and white space.
bool checksSomething(const Pattern& expected);

} // namespace ttt
