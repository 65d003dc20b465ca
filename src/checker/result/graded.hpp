// All that grading found out about one hand-in. It has no points and no words.
#pragma once

#include "result/note.hpp"
#include "result/problem.hpp"
#include "result/student.hpp"

namespace ttt {

constexpr std::string_view COMPILES = "compiles";

/// The one check that has parts: a pair of a line and a player is one.
constexpr std::string_view WINS = "wins";
constexpr int WIN_PAIRS = 16;

struct CheckResult {
    std::string id;
    Verdict verdict;
    bool hidden = false; ///< A student may see only its name and its status.
    bool ofSource = false;
};

struct GradedProgram {
    std::string name;
    std::vector<std::string> files;
    std::string convention;
    Notes notes;
    std::vector<CheckResult> checks; ///< The same ones for every program, with `compiles` first.
    std::string compiler;            ///< Its version, if the program was never seen to work.
};

struct GradedHandIn {
    Student student;
    std::vector<GradedProgram> programs; ///< Never none. The weights decide which one counts.
};

/// What a run judges.
enum class Scope { Behaviour, BehaviourAndSource, CasesOnly, CasesAndSource };

} // namespace ttt
