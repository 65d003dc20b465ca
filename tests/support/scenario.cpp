#include "scenario.hpp"

#include "io/text.hpp"

#include <span>

namespace {

constexpr std::string_view ANY = "...";

bool lineMatches(std::string_view pattern, std::string_view line) {
    const std::size_t gap = pattern.find(ANY);
    if (gap == std::string_view::npos) {
        return pattern == line;
    }
    if (!line.starts_with(pattern.substr(0, gap))) {
        return false;
    }
    for (std::size_t at = gap; at <= line.size(); ++at) {
        if (lineMatches(pattern.substr(gap + ANY.size()), line.substr(at))) {
            return true;
        }
    }
    return false;
}

bool linesMatch(std::span<const std::string> patterns, std::span<const std::string> lines) {
    if (patterns.empty()) {
        return lines.empty();
    }
    if (patterns[0] != ANY) {
        // Only a pattern that starts with `!` may stand for a line of stderr.
        return !lines.empty() && lines[0].starts_with('!') == patterns[0].starts_with('!') &&
               lineMatches(patterns[0], lines[0]) &&
               linesMatch(patterns.subspan(1), lines.subspan(1));
    }
    for (std::size_t at = 0; at <= lines.size(); ++at) {
        if (linesMatch(patterns.subspan(1), lines.subspan(at))) {
            return true;
        }
    }
    return false;
}

bool isFileHeader(std::string_view line) {
    return line.size() > 6 && line.starts_with("-- ") && line.ends_with(" --");
}

void addToStep(Scenario::Step& step, std::string_view line) {
    const auto status = line.starts_with('[') && line.ends_with(']')
                            ? ttt::wholeNumber(line.substr(1, line.size() - 2))
                            : std::nullopt;
    if (line.starts_with("> ") && step.expected.empty()) {
        step.command.append("\n").append(line.substr(2));
    } else if (status) {
        step.status = *status;
    } else {
        step.expected.emplace_back(line);
    }
}

} // namespace

Scenario::Scenario(const std::string& text) {
    std::string* file = nullptr;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        if (isFileHeader(line)) {
            file = &files[std::string(line.substr(3, line.size() - 6))];
        } else if (file != nullptr) {
            file->append(line).append("\n");
        } else if (line == "#" || line.starts_with("# ")) {
            continue;
        } else if (line.starts_with("$ ")) {
            steps.push_back({number, std::string(line.substr(2))});
        } else if (!steps.empty()) {
            addToStep(steps.back(), line);
        } else if (line.starts_with("needs ")) {
            needs.emplace_back(line.substr(6));
        } else if (!line.empty()) {
            throw std::runtime_error("line " + std::to_string(number) + " follows no command");
        }
    }
    if (steps.empty()) {
        throw std::runtime_error("there is no command");
    }
    for (Step& step : steps) {
        while (!step.expected.empty() && step.expected.back().empty()) {
            step.expected.pop_back();
        }
    }
}

bool Scenario::Step::accepts(const ShellResult& result) const {
    return result.status == status && linesMatch(expected, shownLines(result));
}

std::vector<std::string> shownLines(const ShellResult& result) {
    std::vector<std::string> lines;
    const auto add = [&](const std::string& prefix, const std::string& text) {
        for (const std::string_view line : linesOf(text)) {
            lines.push_back(prefix + std::string(line));
        }
        if (!text.empty() && !text.ends_with('\n')) {
            lines.back() += " (no-eol)";
        }
    };
    add("", result.out);
    add("! ", result.err);
    return lines;
}
