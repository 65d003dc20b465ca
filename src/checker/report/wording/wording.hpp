// From results to words. Every sentence about a result is made in this folder, and none is read
// back.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// For `grade`: the message is for a student, and the advice for the teacher.
/// The program's `files` tell which language a hint should speak of.
WordedCheck wordCheck(const CheckResult& result, int points,
                      const std::vector<std::string>& files = {});
WordedHandIn wordHandIn(const GradedHandIn& graded, const Weights& weights);

/// For `replay` and `record`, where a case either matches or fails.
WordedCheck wordCase(const std::string& name, const MaybeProblem& problem);

/// For the cases that a signal left no time for.
WordedCheck wordCasesNotRun(std::size_t count);

/// The message alone.
std::string describeProblem(const Problem& problem);

/// What to tell the teacher once, if the problem is one that the whole class may have.
std::string cureForHost(const Problem& problem);

std::string describeScope(Scope scope);

} // namespace ttt
