// Telling a report of ours from any other file, by the parts of each format that never change.
#pragma once

#include <string_view>

namespace ttt {

/// True if it ends in the closing line of a text report.
bool isTextReport(std::string_view text);
bool isFeedbackArchive(std::string_view text);

bool isReport(std::string_view text);

/// True for a spreadsheet that is no report of ours, such as a gradebook exported from a course
/// site.
bool isForeignTable(std::string_view text);

} // namespace ttt
