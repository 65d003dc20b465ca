#include "transcript/compare/reconcile.hpp"

#include "base/text.hpp"
#include "process/supervisor.hpp"
#include "transcript/compare/match.hpp"
#include "transcript/edit_script.hpp"
#include "transcript/format/write.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace ttt {
namespace {

using LineRange = std::span<const ScreenLine>;

void appendLine(Pattern& dialogue, const ScreenLine& source) {
    const Pattern line = source.alone();
    for (const std::uint32_t offset : line.wildcards) {
        dialogue.wildcards.push_back(static_cast<std::uint32_t>(dialogue.text.size()) + offset);
    }
    dialogue.text += line.text;
    if (source.typed != nullptr) {
        dialogue.entries.push_back({dialogue.text.size(), source.typed->text});
    }
}

bool isAnyLines(const ScreenLine& line) {
    return line.printed == ANY_LINES && !line.alone().wildcards.empty();
}

std::vector<std::string> keysOf(LineRange lines, Leniency leniency) {
    std::vector<std::string> keys;
    for (const ScreenLine& line : lines) {
        const Pattern alone = line.alone();
        keys.push_back(comparable(alone.text + '{' + alone.input(), leniency) +
                       (alone.wildcards.empty() ? '=' : '*'));
    }
    return keys;
}

/// The longest stretch of a pattern that every match must hold, as a key has it.
std::string surestPartOf(const Pattern& pattern, Leniency leniency) {
    leniency.space = true;
    std::string longest;
    std::string_view rest = pattern.text;
    while (!rest.empty()) {
        const std::size_t end =
            rest.find_first_of(leniency.hasTolerance() ? "\\*0123456789.-+eE" : "\\*");
        const std::string part = comparable(rest.substr(0, end), leniency);
        longest = part.size() > longest.size() ? part : longest;
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    }
    return longest;
}

class Reconciler {
public:
    Reconciler(const Pattern& old, const Pattern& actual, Leniency forgiven, Gaps chosen)
        : leniency(forgiven), gaps(chosen), oldLines(screenLines(old)),
          newLines(screenLines(actual)), standIns(newLines.size()) {
        Leniency unspaced = leniency;
        unspaced.space = true;
        for (const ScreenLine& line : newLines) {
            squeezed.push_back(comparable(line.printed, unspaced));
        }
    }

    Pattern result() {
        alignEqualLines();
        if (gaps == Gaps::Covered) {
            placeMovedPatterns();
        }
        Pattern dialogue;
        for (const Gap& gap : pieces) {
            appendGap(dialogue, gap);
            if (gap.newEnd < newLines.size()) {
                appendLine(dialogue, lineFor(gap.newEnd));
            }
        }
        return dialogue;
    }

private:
    /// Lines of both sides that have no partner. The two lines at the ends are partners.
    struct Gap {
        std::size_t oldStart = 0;
        std::size_t oldEnd = 0;
        std::size_t newStart = 0;
        std::size_t newEnd = 0;
    };

    const ScreenLine& lineFor(std::size_t index) const {
        return standIns[index] != nullptr ? *standIns[index] : newLines[index];
    }

    void alignEqualLines() {
        const std::vector<std::string> left = keysOf(oldLines, leniency);
        const std::vector<std::string> right = keysOf(newLines, leniency);
        Gap gap;
        for (const Edit edit :
             editScript({left.begin(), left.end()}, {right.begin(), right.end()})) {
            if (edit == Edit::Keep) {
                alignPatterns(gap);
                standIns[gap.newEnd] = &newLines[gap.newEnd];
                gap = {gap.oldEnd + 1, gap.oldEnd + 1, gap.newEnd + 1, gap.newEnd + 1};
            } else {
                ++(edit == Edit::Delete ? gap.oldEnd : gap.newEnd);
            }
        }
        alignPatterns(gap);
    }

    /// Divides a run of lines that differ as text at each pattern that finds its match in it.
    void alignPatterns(Gap gap) {
        for (std::size_t at = gap.oldStart; at < gap.oldEnd; ++at) {
            const ScreenLine& line = oldLines[at];
            const bool hasWildcard = !line.alone().wildcards.empty();
            if (isAnyLines(line) || (!hasWildcard && !leniency.hasTolerance())) {
                continue;
            }
            // Under a tolerance every line is a pattern, so those look only a little way ahead.
            constexpr std::size_t NEAR = 200;
            const std::size_t end =
                hasWildcard ? gap.newEnd : std::min(gap.newEnd, gap.newStart + NEAR);
            if (const std::size_t match = place(line, gap.newStart, end); match != end) {
                pieces.push_back({gap.oldStart, at, gap.newStart, match});
                gap.oldStart = at + 1;
                gap.newStart = match + 1;
            } else if (hasWildcard) {
                unplaced.push_back(&line);
            }
        }
        pieces.push_back(gap);
    }

    void placeMovedPatterns() {
        std::map<std::string, std::size_t> searched; // So that equal patterns share one pass.
        for (const ScreenLine* line : unplaced) {
            std::size_t& from = searched[line->written()];
            from = place(*line, from, newLines.size());
            if (from != newLines.size()) {
                moved.insert(line);
            }
        }
    }

    /// Makes `line` stand in for the first free line of a range that it matches, and gives that
    /// line's index, or else `end`.
    std::size_t place(const ScreenLine& line, std::size_t start, std::size_t end) {
        throwIfInterrupted();
        const Pattern pattern = line.alone();
        const std::string surest = surestPartOf(pattern, leniency);
        for (std::size_t at = start; at < end; ++at) {
            if (standIns[at] == nullptr && contains(squeezed[at], surest) &&
                newLines[at].alone().input() == pattern.input() &&
                !firstDifference(pattern, newLines[at].printed, leniency)) {
                standIns[at] = &line;
                return at;
            }
        }
        return end;
    }

    /// A `\...` among the old lines takes the new ones, except for entries, for those with a
    /// pattern, and for as many as stood beside it: those have changed, and must still be checked.
    void appendGap(Pattern& dialogue, const Gap& gap) const {
        std::vector<ScreenLine> old;
        for (std::size_t at = gap.oldStart; at < gap.oldEnd; ++at) {
            if (!moved.contains(&oldLines[at])) {
                old.push_back(oldLines[at]);
            }
        }
        const auto any = std::ranges::find_if(old, isAnyLines);
        const auto size = static_cast<std::ptrdiff_t>(gap.newEnd - gap.newStart);
        const auto before = std::min(any - old.begin(), size);
        const auto after = std::find_if(old.rbegin(), old.rend(), isAnyLines) - old.rbegin();
        const bool floats = any != old.end() && !std::all_of(any, old.end() - after, isAnyLines);
        const bool covers = gaps == Gaps::Covered || !floats;
        bool lastWasKept = false;
        for (std::ptrdiff_t at = 0; at <= size; ++at) {
            const std::size_t index = gap.newStart + static_cast<std::size_t>(at);
            const bool covered = covers && any != old.end() && at >= before && at < size - after;
            if (any != old.end() &&
                (at == before || (covered && lastWasKept) || (!covers && at == size - after))) {
                appendLine(dialogue, *any);
            }
            lastWasKept = at < size && (!covered || standIns[index] != nullptr ||
                                        newLines[index].typed != nullptr);
            if (lastWasKept) {
                appendLine(dialogue, lineFor(index));
            }
        }
    }

    Leniency leniency;
    Gaps gaps;
    std::vector<ScreenLine> oldLines;
    std::vector<ScreenLine> newLines;
    std::vector<std::string> squeezed;       ///< Each new line without its white space.
    std::vector<const ScreenLine*> standIns; ///< For each new line that has a partner.
    std::vector<Gap> pieces;
    std::vector<const ScreenLine*> unplaced;
    std::set<const ScreenLine*> moved;
};

} // namespace

Pattern reconciled(const Pattern& old, const Pattern& actual, Leniency leniency, Gaps gaps) {
    if (old.wildcards.empty() && !leniency.hasTolerance()) {
        return {.text = actual.text, .entries = actual.entries};
    }
    return Reconciler(old, actual, leniency, gaps).result();
}

} // namespace ttt
