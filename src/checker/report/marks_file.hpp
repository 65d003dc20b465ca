// The teacher's own marks, from a spreadsheet.
#pragma once

#include "result/score.hpp"

#include <set>

namespace ttt {

/// By the student's name.
using ClassMarks = std::map<std::string, TeachersMarks>;

/// The names of which a later student has a numbered form, as `ann (2)` is of `ann`. In a marks
/// file the first of them is `ann (1)`.
std::set<std::string> sharedNames(const std::vector<Student>& students);

/// Throws `FILE:LINE: WHY` at the first thing that does not fit these students and these checks.
/// The titles of the columns that hold only the teacher's own remarks are added to `ignored`.
ClassMarks readMarks(const std::string& path, const std::vector<Student>& students,
                     const Scoring& scoring, std::vector<std::string>& ignored);

} // namespace ttt
