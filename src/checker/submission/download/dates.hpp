// Dates in file names, which follow the teacher's locale.
#pragma once

#include <optional>
#include <string>

namespace ttt {

/// Digits that sort as the times do. None unless the day and the month can be told apart.
std::optional<std::string> sortableTime(const std::string& written);

} // namespace ttt
