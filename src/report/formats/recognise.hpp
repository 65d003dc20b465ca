// Telling a report of ours from any other file, by the parts of each format that never change.
#pragma once

#include <string_view>

namespace ttt {

/// True if it ends in the closing line of a text report.
bool isTextReport(std::string_view text);

bool isReport(std::string_view text);

} // namespace ttt
