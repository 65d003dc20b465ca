// The words for a run that is not what its case expects.
#pragma once

#include "result/problem.hpp"

namespace ttt {

/// Whoever runs `replay` is told about streams and options. A student is not.
enum class Reader { Tester, Student };

/// A line `FILE:LINE: WHAT` for each mismatch, with any cause that the eye would miss.
std::string describeMismatches(const CaseEvidence& evidence, Reader reader);

struct FirstDifference {
    std::string expected; ///< Empty where no two lines show it.
    std::string printed;
    std::string symptom; ///< The same for the cases that one bug fails, as far as can be seen.
};

FirstDifference firstDifferenceIn(const CaseEvidence& evidence);

/// The same for two cases only if all their differences are the same, as far as their diffs go.
/// Empty if that cannot be told.
std::string wholeSymptomOf(const CaseEvidence& evidence);

/// The options that would forgive those causes.
std::string adviceOnOptions(const CaseEvidence& evidence);

/// For the teacher: what the validator said, or how it failed.
std::string describeValidation(const CaseEvidence& evidence);

} // namespace ttt
