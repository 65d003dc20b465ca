// The handout's rules for the source, each a pure function of its outline.
#pragma once

#include "result/problem.hpp"
#include "submission/languages/outline.hpp"

namespace ttt {

Verdict checkNoGlobals(const Outline& outline, const Declaration& main);
Verdict checkFunctions(const Outline& outline, const Declaration& main);
Verdict checkBoardArray(const Outline& outline, const Declaration& main);
Verdict checkConstants(const Outline& outline, const Declaration& main);
Verdict checkSmallMain(const Outline& outline, const Declaration& main);

using SourceJudge = Verdict (*)(const Outline&, const Declaration& main);

/// A rule cannot be judged unless there is exactly one main.
Verdict judgeSource(SourceJudge judge, const Outline& outline);

} // namespace ttt
