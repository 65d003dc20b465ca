// All that grading found out about one hand-in. It has no points and no words.
#pragma once

#include "result/note.hpp"
#include "result/problem.hpp"
#include "result/student.hpp"

namespace ttt {

constexpr std::string_view COMPILES = "compiles";
constexpr std::string_view UNBEATABLE = "unbeatable";
constexpr std::string_view WORDING = "wording";

/// The only check that can be met in part. Its parts are the 8 winning lines for each of 2 players.
constexpr std::string_view WINS = "wins";
constexpr int WIN_PAIRS = 16;

struct CheckResult {
    std::string id;
    MaybeProblem problem;
    bool hidden = false; ///< A student may see only its name and its status.
    bool ofSource = false;
    bool isCase = false;
    std::optional<Note> remark; ///< On a pass.
};

struct GradedProgram {
    std::string name;
    std::vector<std::string> files;
    std::string convention;
    Notes notes;
    std::vector<CheckResult> checks; ///< The same ones for every program, with `compiles` first.
    std::string compiler;            ///< Its version, if the program was never seen to work.

    const MaybeProblem& buildProblem() const { return checks.front().problem; }
};

/// How much of a hand-in's source the results keep.
constexpr std::size_t MAX_KEPT_SOURCE = 128 << 10;

struct SourceFile {
    std::string name;
    std::string text;
    bool isCut = false;
};

struct GradedHandIn {
    Student student;
    std::vector<GradedProgram> programs; ///< Never none. The weights decide which one counts.
    std::vector<SourceFile> sources;
};

/// What a run judges.
enum class Scope { Behaviour, BehaviourAndSource, CasesOnly, CasesAndSource };

} // namespace ttt
