// The handout's rules for the source, each a pure function of its outline.
#pragma once

#include "result/problem.hpp"
#include "submission/languages/outline.hpp"

namespace ttt {

MaybeProblem checkNoGlobals(const Outline& outline, const Declaration& main);
MaybeProblem checkFunctions(const Outline& outline, const Declaration& main);
MaybeProblem checkBoardArray(const Outline& outline, const Declaration& main);
MaybeProblem checkConstants(const Outline& outline, const Declaration& main);
MaybeProblem checkSmallMain(const Outline& outline, const Declaration& main);

using SourceJudge = MaybeProblem (*)(const Outline&, const Declaration& main);

/// A rule cannot be judged unless there is exactly one main.
MaybeProblem judgeSource(SourceJudge judge, const Outline& outline);

} // namespace ttt
