#include "process/exception.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {

std::string uncaughtException(std::string_view err) {
    constexpr std::size_t MAX_LINES = 4;
    constexpr std::string_view PYTHON = "Traceback (most recent call last):";
    std::size_t start = err.rfind(PYTHON);
    start += start == std::string_view::npos ? 0 : PYTHON.size();
    start = std::min({start, err.rfind("Exception in thread"), err.rfind("terminate called")});
    if (start == std::string_view::npos && contains(err, "\nNode.js v")) {
        start = err.rfind("^\n") + 1; // The message follows the line of source and its pointer.
    }
    std::vector<std::string> lines;
    for (err.remove_prefix(std::min(start, err.size()));
         !err.empty() && lines.size() < MAX_LINES;) {
        const std::string_view line = takeLine(err);
        const bool stack = line.find_first_of(" \t}") == 0 && !contains(line, "what():");
        if (!stack && !trimmed(line).empty() && !line.starts_with("Node.js v")) {
            lines.push_back(shortened(trimmed(line), 200));
        }
    }
    return joined(lines, " ");
}

} // namespace ttt
