// Grading one hand-in from start to finish.
#pragma once

#include "grade/canaries.hpp"
#include "grade/checks/table.hpp"
#include "grade/examination.hpp"
#include "submission/build.hpp"
#include "transcript/replay.hpp"

namespace ttt {

struct GradeOptions {
    ReplayOptions replay;
    ExaminationOptions games;
    std::vector<Case> cases;           ///< The teacher's.
    std::vector<double> sharedNumbers; ///< Among those cases, under --numbers.
    std::vector<Check> checks;
    NamedPaths namedPaths; ///< The files that a program on the command line has as arguments.
};

/// Grades each program in the hand-in. If `program` is given, it stands for the hand-in's files.
/// Whatever goes wrong is the hand-in's own result, and is not thrown. Several threads may grade at
/// once.
GradedHandIn gradeHandIn(const Host& host, Canaries& canaries, const GradeOptions& options,
                         const HandIn& handIn, const std::optional<Program>& program);

} // namespace ttt
