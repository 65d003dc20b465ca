// The options of `grade`.
#pragma once

#include "cli/checking_options.hpp"
#include "cli/scoring_options.hpp"
#include "grade/grader.hpp"

namespace ttt {

constexpr Option GRADE_OPTIONS[] = {
    {"source-rules", nullptr, "also check the handout's five rules for C and C++ source"},
    {"cases-only", nullptr, "grade any homework on the given cases alone"},
    {"expect", "PATH", "also replay these cases on every submission"},
    {"only", "NAME", "grade just the student with this name or id; repeatable"},
    {"play", nullptr, "build that student's program, and play it yourself"},
    {"single", nullptr, "a folder is one submission of several files"},
    {"layout", "NAME",
     "who named the files: canvas, moodle, blackboard, brightspace, gradescope, github or plain"},
    {"opponent", "WHO", "whom the assignment is played against: person or computer"},
    {"thorough", nullptr, "visit all 5,478 positions"},
    {"convention", "NAME",
     "how moves are typed: row-col, row-col-0, col-row, col-row-0, cell or cell-0"},
    {"before", "LINE", "a line to type before the game; repeatable"},
    {"compile", "COMMAND", "the compiler and its flags; the sources and -o are appended"},
    {"no-sandbox", nullptr, "run without bubblewrap"},
};

struct ClassOptions : GradeOptions {
    std::vector<CaseFiles> caseFiles;
    Assignment assignment;
};

OptionGroups allGradeOptions();

/// Reads the file of --config. `report` takes the same one, and uses only its own options.
void addSettingsFile(Arguments& arguments);

ClassOptions gradeOptionsFrom(const Arguments& arguments);
HostOptions hostOptionsFrom(const Arguments& arguments);

} // namespace ttt
