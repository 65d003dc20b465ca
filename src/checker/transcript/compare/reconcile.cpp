#include "transcript/compare/reconcile.hpp"

#include "transcript/compare/match.hpp"
#include "transcript/edit_script.hpp"
#include "transcript/format/write.hpp"

#include <algorithm>
#include <span>

namespace ttt {
namespace {

using LineRange = std::span<const ScreenLine>;

/// How far ahead a line with a wildcard looks for its match. It keeps the work linear.
constexpr std::size_t MAX_LOOKAHEAD = 200;

void appendLine(Transcript& dialogue, const ScreenLine& source) {
    const Transcript line = source.alone();
    for (const std::uint32_t offset : line.wildcards) {
        dialogue.wildcards.push_back(static_cast<std::uint32_t>(dialogue.out.size()) + offset);
    }
    dialogue.out += line.out;
    if (source.typed != nullptr) {
        dialogue.typed.push_back({dialogue.out.size(), source.typed->text});
    }
}

bool isAnyLines(const ScreenLine& line) {
    return line.printed == ANY_LINES && !line.alone().wildcards.empty();
}

/// Lines with no partner. A `\...` among the old ones takes the new ones, except for entries and
/// for as many lines as stood beside it: those have changed, and must still be checked.
void appendGap(Transcript& result, LineRange old, LineRange now) {
    const auto any = std::ranges::find_if(old, isAnyLines);
    const auto before = std::min(any - old.begin(), std::ssize(now));
    const auto after = std::find_if(old.rbegin(), old.rend(), isAnyLines) - old.rbegin();
    for (std::ptrdiff_t at = 0; at <= std::ssize(now); ++at) {
        const auto line = now.begin() + at;
        const bool covered = any != old.end() && at >= before && at < std::ssize(now) - after;
        if (any != old.end() && (at == before || (covered && line[-1].typed != nullptr))) {
            appendLine(result, *any);
        }
        if (line != now.end() && (!covered || line->typed != nullptr)) {
            appendLine(result, *line);
        }
    }
}

/// A run of lines that differ as text.
void appendChange(Transcript& result, LineRange old, LineRange now, Leniency leniency) {
    auto gap = old.begin();
    for (auto line = old.begin(); line != old.end(); ++line) {
        const Transcript pattern = line->alone();
        if (isAnyLines(*line) || (pattern.wildcards.empty() && leniency.tolerance == 0)) {
            continue;
        }
        const LineRange near = now.first(std::min(now.size(), MAX_LOOKAHEAD));
        const auto match = std::ranges::find_if(near, [&](const ScreenLine& other) {
            return other.alone().input() == pattern.input() &&
                   !firstDifference(pattern, other.printed, leniency);
        });
        if (match != near.end()) {
            const auto skipped = static_cast<std::size_t>(match - near.begin());
            appendGap(result, {gap, line}, now.first(skipped));
            appendLine(result, *line);
            now = now.subspan(skipped + 1);
            gap = line + 1;
        }
    }
    appendGap(result, {gap, old.end()}, now);
}

std::vector<std::string> keysOf(LineRange lines, Leniency leniency) {
    std::vector<std::string> keys;
    for (const ScreenLine& line : lines) {
        const Transcript alone = line.alone();
        keys.push_back(comparable(alone.out + '{' + alone.input(), leniency) +
                       (alone.wildcards.empty() ? '=' : '*'));
    }
    return keys;
}

} // namespace

Transcript reconciled(const Transcript& old, const Transcript& actual, Leniency leniency) {
    if (old.wildcards.empty() && leniency.tolerance == 0) {
        return {.out = actual.out, .typed = actual.typed};
    }
    const std::vector<ScreenLine> oldLines = screenLines(old);
    const std::vector<ScreenLine> newLines = screenLines(actual);
    const std::vector<std::string> left = keysOf(oldLines, leniency);
    const std::vector<std::string> right = keysOf(newLines, leniency);
    const std::vector<Edit> script =
        editScript({left.begin(), left.end()}, {right.begin(), right.end()});
    Transcript result;
    auto oldLine = oldLines.begin();
    auto newLine = newLines.begin();
    for (auto start = script.begin(); start != script.end();) {
        const auto end = std::find(start, script.end(), Edit::Keep);
        const auto deleted = std::count(start, end, Edit::Delete);
        const auto inserted = end - start - deleted;
        appendChange(result, {oldLine, oldLine + deleted}, {newLine, newLine + inserted}, leniency);
        oldLine += deleted;
        newLine += inserted;
        if (start = end; start != script.end()) {
            appendLine(result, *newLine++);
            ++oldLine;
            ++start;
        }
    }
    return result;
}

} // namespace ttt
