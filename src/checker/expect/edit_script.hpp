// The edits that turn one sequence into another.
//
// It is written here because a program under test may print anything, and the shortest script for
// two long, unlike texts takes quadratic time. This code gives up shortness to keep the time
// bounded.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ttt {

enum class Edit : std::uint8_t { Keep, Delete, Insert };

/// Always correct, and shortest for sequences of everyday size. The work is bounded.
std::vector<Edit> editScript(const std::vector<std::string_view>& from,
                             const std::vector<std::string_view>& to);

} // namespace ttt
