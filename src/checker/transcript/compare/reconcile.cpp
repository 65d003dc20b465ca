#include "transcript/compare/reconcile.hpp"

#include "base/interruption.hpp"
#include "base/text.hpp"
#include "expect/edit_script.hpp"
#include "expect/match.hpp"
#include "expect/write.hpp"
#include "transcript/compare/line_index.hpp"
#include "transcript/compare/variation.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ttt {
namespace {

enum class Purpose { Update, Diff };

bool isAnyLines(const ScreenLine& line) {
    return line.printed == ANY_LINES && !line.alone().wildcards.empty();
}

/// Two `\...` in a row would say no more than one.
void appendLine(Pattern& result, const ScreenLine& line) {
    const bool entryIsLast =
        !result.entries.empty() && result.entries.back().offset == result.text.size();
    const bool endsInAnyLines =
        !entryIsLast && !result.wildcards.empty() &&
        std::string_view(result.text).substr(result.wildcards.back()) == ANY_LINES;
    if (!endsInAnyLines || !isAnyLines(line)) {
        result.append(line.alone());
    }
}

/// Lines with equal keys are partners. An entry makes its prompt the partner of a reworded one.
std::string keyOf(const ScreenLine& line, Leniency leniency) {
    if (line.typed != nullptr) {
        return "entry " + line.typed->text;
    }
    const bool isWhole = line.printed.ends_with('\n');
    const bool hasWildcard = !line.alone().wildcards.empty();
    return std::string(hasWildcard ? "pattern" : "text") + (isWhole ? " line " : " part ") +
           comparable(line.printed, leniency);
}

class Reconciler {
public:
    /// If `actual` has wildcards itself, `versions` has what each of its lines stands for.
    Reconciler(const Pattern& old, const Pattern& actual, std::vector<Versions> versions,
               Leniency forgiven, Purpose chosen)
        : leniency(forgiven), purpose(chosen), oldLines(screenLines(old)),
          newLines(screenLines(actual)), versionsOf(std::move(versions)),
          standIns(newLines.size()) {
        for (std::size_t at = versionsOf.size(); at < newLines.size(); ++at) {
            versionsOf.push_back({newLines[at].printed});
        }
    }

    Pattern result() {
        alignEqualLines();
        if (purpose == Purpose::Update) {
            placeMovedPatterns();
        }
        Pattern dialogue;
        for (const Gap& gap : gaps) {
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
        std::vector<std::string> left;
        left.reserve(oldLines.size());
        for (const ScreenLine& line : oldLines) {
            // It gets no partner, so that it stays in a gap and can cover the lines there.
            left.push_back(isAnyLines(line) ? "" : keyOf(line, leniency));
        }
        std::vector<std::string> right;
        right.reserve(newLines.size());
        for (const ScreenLine& line : newLines) {
            right.push_back(keyOf(line, leniency));
        }
        Gap gap;
        for (const Edit edit :
             editScript({left.begin(), left.end()}, {right.begin(), right.end()})) {
            if (edit == Edit::Keep) {
                alignPatterns(gap);
                pair(oldLines[gap.oldEnd], gap.newEnd);
                gap = {gap.oldEnd + 1, gap.oldEnd + 1, gap.newEnd + 1, gap.newEnd + 1};
            } else {
                ++(edit == Edit::Delete ? gap.oldEnd : gap.newEnd);
            }
        }
        alignPatterns(gap);
    }

    void pair(const ScreenLine& old, std::size_t index) {
        const Pattern pattern = old.alone();
        const bool isWorthKeeping =
            purpose == Purpose::Update || !pattern.wildcards.empty() || leniency.hasTolerance();
        const bool stays = isWorthKeeping && (old.typed == nullptr || fits(pattern, index));
        standIns[index] = stays ? &old : &newLines[index];
    }

    /// Divides a run of lines that differ as text at each pattern that finds its match in it.
    void alignPatterns(Gap gap) {
        std::set<std::string> unmatched; // So that equal patterns share one search.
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
            const std::size_t match =
                unmatched.contains(line.written()) ? end : place(line, gap.newStart, end);
            if (match != end) {
                gaps.push_back({gap.oldStart, at, gap.newStart, match});
                gap.oldStart = at + 1;
                gap.newStart = match + 1;
            } else if (hasWildcard) {
                unmatched.insert(line.written());
                unplaced.push_back(&line);
            }
        }
        gaps.push_back(gap);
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
        const std::span<const std::uint32_t> candidates = index().candidatesFor(pattern);
        for (auto at = std::ranges::lower_bound(candidates, start);
             at != candidates.end() && *at < end; ++at) {
            if (standIns[*at] == nullptr && fits(pattern, *at)) {
                standIns[*at] = &line;
                return *at;
            }
        }
        return end;
    }

    const LineIndex& index() {
        if (!newIndex) {
            std::vector<std::string_view> samples;
            samples.reserve(versionsOf.size());
            for (const Versions& versions : versionsOf) {
                samples.push_back(versions.empty() ? "" : versions.front());
            }
            newIndex.emplace(samples, leniency);
        }
        return *newIndex;
    }

    /// True if the pattern matches the new line in every run.
    bool fits(const Pattern& pattern, std::size_t at) const {
        const ScreenLine& line = newLines[at];
        if (versionsOf.at(at).empty() || line.alone().input() != pattern.input() ||
            line.printed.ends_with('\n') != pattern.text.ends_with('\n')) {
            return false;
        }
        return std::ranges::none_of(versionsOf[at], [&](std::string_view version) {
            return firstDifference(pattern, version, leniency).has_value();
        });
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
        const auto firstAny = std::ranges::find_if(old, isAnyLines);
        if (firstAny == old.end()) {
            appendNewLines(dialogue, gap.newStart, gap.newEnd);
            return;
        }
        const auto pastLastAny = std::find_if(old.rbegin(), old.rend(), isAnyLines).base();
        const auto before = static_cast<std::size_t>(firstAny - old.begin());
        const auto after = static_cast<std::size_t>(old.end() - pastLastAny);
        const std::size_t start = std::min(gap.newStart + before, gap.newEnd);
        const std::size_t end = gap.newEnd - std::min(after, gap.newEnd - start);
        // A line between two `\...` is gone, and any of the new ones could be its successor.
        const bool hasLostALine = !std::all_of(firstAny, pastLastAny, isAnyLines);
        if (hasLostALine && purpose == Purpose::Update) {
            appendNewLines(dialogue, gap.newStart, gap.newEnd);
            return;
        }
        appendNewLines(dialogue, gap.newStart, start);
        appendLine(dialogue, *firstAny);
        for (std::size_t at = start; at < end; ++at) {
            const bool isChecked = standIns[at] != nullptr || newLines[at].typed != nullptr;
            appendLine(dialogue, hasLostALine || isChecked ? lineFor(at) : *firstAny);
        }
        if (hasLostALine) {
            appendLine(dialogue, *firstAny);
        }
        appendNewLines(dialogue, end, gap.newEnd);
    }

    void appendNewLines(Pattern& dialogue, std::size_t start, std::size_t end) const {
        for (std::size_t at = start; at < end; ++at) {
            appendLine(dialogue, lineFor(at));
        }
    }

    Leniency leniency;
    Purpose purpose;
    std::vector<ScreenLine> oldLines;
    std::vector<ScreenLine> newLines;
    std::vector<Versions> versionsOf;        ///< For each new line.
    std::vector<const ScreenLine*> standIns; ///< For each new line that has a partner.
    std::optional<LineIndex> newIndex;
    std::vector<Gap> gaps;
    std::vector<const ScreenLine*> unplaced;
    std::set<const ScreenLine*> moved;
};

} // namespace

Pattern reconciled(const Pattern& old, const Pattern& actual, Leniency leniency) {
    if (old.wildcards.empty() && leniency == Leniency()) {
        return actual;
    }
    return Reconciler(old, actual, {}, leniency, Purpose::Update).result();
}

Pattern reconciledForDiff(const Pattern& old, const Pattern& actual, Leniency leniency) {
    if (old.wildcards.empty() && !leniency.hasTolerance()) {
        return actual;
    }
    return Reconciler(old, actual, {}, leniency, Purpose::Diff).result();
}

Pattern widened(const Pattern& draft, const std::vector<Pattern>& runs, Leniency leniency) {
    Pattern result;
    for (std::size_t index = 0; index <= draft.entries.size(); ++index) {
        const Pattern part = draft.exchange(index);
        std::vector<std::string> texts;
        texts.reserve(runs.size());
        for (const Pattern& run : runs) {
            texts.push_back(run.exchange(index).text);
        }
        const auto differs = [&](const std::string& text) {
            return firstDifference(part, text, leniency).has_value();
        };
        if (std::ranges::none_of(texts, differs)) {
            result.append(part);
            continue;
        }
        auto [open, versions] = variationOf({texts.begin(), texts.end()});
        if (!part.entries.empty()) {
            open.entries = {{open.text.size(), part.input()}};
        }
        result.append(
            Reconciler(part, open, std::move(versions), leniency, Purpose::Update).result());
    }
    return result;
}

} // namespace ttt
