// Lines and the order of names, on top of the engine's helpers for text.
#pragma once

#include "io/text.hpp"

namespace ttt {

/// As text, but a run of digits counts by its value, so that `case2` comes before `case10`.
bool comesBeforeNaturally(std::string_view left, std::string_view right);

/// Removes the first line from `text`, and returns it without its line feed.
constexpr std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// The first few with commas between them, and how many more there are.
std::string someOf(const std::vector<std::string>& names);

/// Without their line feeds. A final line feed does not start another line.
std::vector<std::string_view> splitLines(std::string_view text);

} // namespace ttt
