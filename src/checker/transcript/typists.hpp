// Typing the entries of a case into a program that runs in lock-step.
#pragma once

#include "transcript/decide.hpp"

namespace ttt {

/// Types the entries of `expected`. A program may begin to read before it has finished its reply,
/// so each entry is held back while the output that stands before it is still on its way.
Typist patientTypist(Pattern expected, const ReplayOptions& options);

/// Patient for a transcript with the line `terminal`. Any other case gets each entry as soon as the
/// program reads. The case must outlive the typist.
Typist typistFor(const Case& wanted, const ReplayOptions& options);

} // namespace ttt
