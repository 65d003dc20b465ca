#include "process/exception.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

/// Python finds a syntax error before the first call, so it prints no "Traceback" above it:
///
///       File "age.py", line 1
///         def main(:
///                  ^
///     SyntaxError: invalid syntax
///
/// The last line alone is not enough, because a calculator may print that and mean it.
std::size_t startOfSyntaxError(std::string_view err) {
    const auto startsWithAny = [](std::string_view line,
                                  std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](auto start) { return line.starts_with(start); });
    };
    bool followsPlace = false;
    for (std::string_view rest = err; !rest.empty();) {
        const std::size_t start = err.size() - rest.size();
        const std::string_view line = takeLine(rest);
        const bool isError =
            startsWithAny(line, {"SyntaxError:", "IndentationError:", "TabError:"});
        // A file that cannot be decoded has no line to show.
        const bool isUnreadable =
            startsWithAny(line, {"SyntaxError: Non-UTF-8 code", "SyntaxError: encoding problem",
                                 "SyntaxError: source code cannot contain null"});
        if ((isError && followsPlace) || isUnreadable) {
            return start;
        }
        followsPlace = (line.starts_with("  File \"") && contains(line, "\", line ")) ||
                       (followsPlace && line.starts_with("    "));
    }
    return std::string_view::npos;
}

/// False for `<frozen runpy>`, for our launcher, and for Python's library, which Fedora and SUSE
/// keep in lib64. Test: a_crash_in_pythons_library_names_the_students_line.
bool isProgramsOwnFile(std::string_view file) {
    const bool isLibrary = contains(file, "/lib/python") || contains(file, "/lib64/python");
    return !file.starts_with('<') && !isLibrary && !file.ends_with("compat/launch.py");
}

} // namespace

std::string uncaughtException(std::string_view err) {
    constexpr std::size_t MAX_LINES = 4;
    constexpr std::string_view PYTHON = "Traceback (most recent call last):";
    std::size_t start = err.rfind(PYTHON);
    start += start == std::string_view::npos ? 0 : PYTHON.size();
    start = std::min({start, err.rfind("Exception in thread"), err.rfind("terminate called")});
    if (start == std::string_view::npos && contains(err, "\nNode.js v")) {
        start = err.rfind("^\n") + 1; // The message follows the line of source and its pointer.
    }
    if (start == std::string_view::npos && contains(err, "Error:")) {
        start = startOfSyntaxError(err);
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

std::string placeOfException(std::string_view err) {
    const auto baseName = [](std::string_view path) {
        return std::string(path.substr(path.rfind('/') + 1));
    };
    std::string place;
    const std::size_t java = err.rfind("Exception in thread");
    for (const std::string_view raw :
         splitLines(err.substr(java == std::string_view::npos ? 0 : java))) {
        const std::string_view line = trimmed(raw);
        // Java lists the newest call first, and names the module of each in its own library.
        if (line.starts_with("at ") && line.ends_with(')') && contains(line, ".java:") &&
            !contains(line, "/")) {
            return std::string(line.substr(line.rfind('(') + 1, line.size() - line.rfind('(') - 2));
        }
        constexpr std::string_view START = "File \"";
        constexpr std::string_view MIDDLE = "\", line ";
        const std::size_t end = line.find(MIDDLE);
        if (!line.starts_with(START) || end == std::string_view::npos || end < START.size()) {
            continue;
        }
        const std::string_view file = line.substr(START.size(), end - START.size());
        const std::string_view number = line.substr(end + MIDDLE.size());
        if (isProgramsOwnFile(file)) {
            place = baseName(file) + ':' + std::string(number.substr(0, number.find(',')));
        }
    }
    return place;
}

} // namespace ttt
