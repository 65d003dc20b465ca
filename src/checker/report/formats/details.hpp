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

/// What went wrong, the notes, and any advice for the teacher.
std::string detailsOf(const ScoredHandIn& handIn, bool withPasses, Paint paint);

/// What a student gets. The score leads.
std::string studentReport(const StudentView& handIn, const std::string& scope);

/// The last line of a text report, from the count of each Status.
std::string closingLine(const std::array<std::size_t, 3>& counts);

} // namespace ttt
