// The zip of feedback that Canvas or Moodle takes back.
#pragma once

#include "result/student.hpp"

#include <string_view>

namespace ttt {

/// It ends each archive, so that in a class's folder it is not taken for a student's.
constexpr std::string_view FEEDBACK_COMMENT = "Feedback from tictactoe";

/// Why this site cannot pass a file on to this student. Empty if it can.
std::string whyUnreachable(const Student& student, const std::string& site);

} // namespace ttt
