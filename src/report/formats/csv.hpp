// The cells of a spreadsheet.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// On one line, and never a formula.
std::string csvCell(std::string_view raw, bool alwaysQuoted = false);

} // namespace ttt
