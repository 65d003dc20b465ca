// One hand-in's checks as text, each group of them under a label.
#pragma once

#include "report/student_view.hpp"
#include "report/worded.hpp"

#include <array>

namespace ttt {

constexpr std::size_t LABEL_WIDTH = 7;

std::string_view statusColor(Status status);

/// As a column of a table, with the gap after it.
std::string padded(std::string_view text, std::size_t width);

/// One student's own report leaves out what a student cannot act on, and names the passes.
enum class Audience { Student, Teacher };

/// What went wrong, the notes, and any advice for the teacher.
std::string detailsOf(const ScoredHandIn& handIn, Audience audience, Paint paint);

/// What a student gets. The score leads.
std::string studentReport(const StudentView& handIn);

/// The last line of a text report, from the count of each Status.
std::string closingLine(const std::array<std::size_t, 3>& counts);

} // namespace ttt
