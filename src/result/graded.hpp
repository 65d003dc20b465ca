// All that grading found out about one hand-in. It has no points and no words.
#pragma once

#include "result/note.hpp"
#include "result/problem.hpp"

namespace ttt {

constexpr std::string_view COMPILES = "compiles";

/// The file in a --save folder that lists what we wrote there, as lines `FINGERPRINT NAME`.
constexpr const char* SAVED_LIST = ".tictactoe-saved";

struct CheckResult {
    std::string id;
    Verdict verdict;
    bool hidden = false; ///< A student may see only its name and its status.
};

struct GradedHandIn {
    std::string name;
    std::string id; ///< The course site's.
    bool late = false;
    std::string convention;
    Notes notes;
    std::vector<CheckResult> checks; ///< The same ones for every hand-in, with `compiles` first.
};

/// What a run judges.
enum class Scope { Behaviour, BehaviourAndSource, CasesOnly };

} // namespace ttt
