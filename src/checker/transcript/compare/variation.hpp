// Finding what varies between the runs of a program, so that a transcript can leave it open.
#pragma once

#include "transcript/format/transcript.hpp"

namespace ttt {

/// The output and entries of `first`, with `\*` for each word that one of the `others` has
/// differently, and `\...` where they differ in their number of lines.
Transcript withWildcards(const Transcript& first, const std::vector<Transcript>& others);

/// True if it holds more than wildcards and white space.
bool checksSomething(const Transcript& expected);

} // namespace ttt
