// The handout's rules for the source, each a pure function of its outline.
#pragma once

#include "report/result.hpp"
#include "submission/languages/outline.hpp"

namespace ttt {

WordedCheck checkNoGlobals(const Outline& outline, const Declaration& main);
WordedCheck checkFunctions(const Outline& outline, const Declaration& main);
WordedCheck checkBoardArray(const Outline& outline, const Declaration& main);
WordedCheck checkConstants(const Outline& outline, const Declaration& main);
WordedCheck checkSmallMain(const Outline& outline, const Declaration& main);

struct SourceRule {
    std::string_view id;
    int points;
    WordedCheck (*judge)(const Outline&, const Declaration& main);
};

constexpr SourceRule SOURCE_RULES[] = {
    {"no-globals", 5, checkNoGlobals},   {"functions", 5, checkFunctions},
    {"board-array", 5, checkBoardArray}, {"constants", 5, checkConstants},
    {"small-main", 5, checkSmallMain},
};

/// One for each rule. They are unknown unless there is exactly one main.
std::vector<WordedCheck> checkSource(const Outline& outline);

} // namespace ttt
