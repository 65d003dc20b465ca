// The teacher's own marks, from a spreadsheet.
#pragma once

#include "result/score.hpp"

namespace ttt {

/// By the student's name.
using ClassMarks = std::map<std::string, Marks>;

/// Throws `FILE:LINE: WHY` at the first thing that does not fit these students and these checks.
ClassMarks readMarks(const std::string& path, const std::vector<Student>& students,
                     const Scoring& scoring);

} // namespace ttt
