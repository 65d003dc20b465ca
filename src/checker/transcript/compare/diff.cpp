#include "transcript/compare/diff.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "expect/edit_script.hpp"
#include "expect/match.hpp"
#include "expect/write.hpp"
#include "transcript/compare/reconcile.hpp"

#include <algorithm>
#include <span>

namespace ttt {
namespace {

constexpr std::size_t CONTEXT = 3;
constexpr std::size_t MAX_LINES = 60;
constexpr std::size_t MAX_WIDTH = 200;
constexpr std::size_t EXCERPT_LINES = 2000;
constexpr std::size_t EXCERPT_BYTES = 1 << 15;

struct Side {
    std::vector<ScreenLine> lines;
    std::vector<std::string> keys;
};

Side sideOf(const Pattern& dialogue, Leniency leniency) {
    Side side;
    for (const ScreenLine& line : screenLines(dialogue)) {
        const std::string entry = line.typed != nullptr ? '{' + line.typed->text + '}' : "";
        std::string key = comparable(line.printed, leniency) + comparable(entry, leniency);
        const bool isForgivenBlankLine = key.empty() && (leniency.space || leniency.spaceChange);
        if (!isForgivenBlankLine) {
            side.lines.push_back(line);
            side.keys.push_back(std::move(key));
        }
    }
    return side;
}

struct Row {
    Edit edit;
    std::size_t inExpected; ///< How many lines of each side come before it.
    std::size_t inActual;
};

/// A diff is cut at MAX_LINES, so 100 lines of `-` and then 100 of `+` would show nothing of what
/// was printed. In such a long change, the two kinds take turns.
std::vector<Edit> interleaved(std::vector<Edit> script) {
    for (auto start = script.begin(); start != script.end();) {
        const auto end = std::find(start, script.end(), Edit::Keep);
        const auto inserted = std::count(start, end, Edit::Insert);
        const auto deleted = end - start - inserted;
        if (deleted > static_cast<std::ptrdiff_t>(MAX_LINES / 3)) {
            std::fill(start, end, deleted > inserted ? Edit::Delete : Edit::Insert);
            for (std::ptrdiff_t pair = 0; pair < std::min(deleted, inserted); ++pair) {
                start[2 * pair] = Edit::Delete;
                start[2 * pair + 1] = Edit::Insert;
            }
        }
        start = end == script.end() ? end : end + 1;
    }
    return script;
}

std::vector<Row> rowsOf(const std::vector<Edit>& script) {
    std::vector<Row> rows;
    Row next{};
    for (const Edit edit : script) {
        rows.push_back({edit, next.inExpected, next.inActual});
        next.inExpected += edit == Edit::Insert ? 0 : 1;
        next.inActual += edit == Edit::Delete ? 0 : 1;
    }
    rows.push_back(next); // Marks the end of the last hunk.
    return rows;
}

/// As in `12,3`, for three lines from line 12. By the custom of diff, an empty range has the number
/// of the line before it.
std::string range(std::size_t from, std::size_t to) {
    return std::to_string(from == to ? from : from + 1) + ',' + std::to_string(to - from);
}

/// For the hunk from `first` up to `end`. `before` is the row at which the rows start.
std::string headingOf(const Row& first, const Row& end, const Row& before = {}) {
    return "@@ -" +
           range(before.inExpected + first.inExpected, before.inExpected + end.inExpected) + " +" +
           range(before.inActual + first.inActual, before.inActual + end.inActual) + " @@\n";
}

char signOf(Edit edit) {
    if (edit == Edit::Keep) {
        return ' ';
    }
    return edit == Edit::Delete ? '-' : '+';
}

/// Each with its line feed, so that a last line that lacks one differs.
std::vector<std::string_view> wholeLinesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// The row after the hunk that holds the change at `first`.
std::size_t hunkEnd(const std::vector<Row>& rows, std::size_t first) {
    std::size_t lastChange = first;
    for (std::size_t at = first; at < rows.size() && at <= lastChange + 2 * CONTEXT + 1; ++at) {
        if (rows[at].edit != Edit::Keep) {
            lastChange = at;
        }
    }
    return std::min(lastChange + CONTEXT + 1, rows.size() - 1);
}

/// The line that a changed row replaces or is replaced by, if there is one. The third line that a
/// run of changes deletes goes with the third that it inserts.
const ScreenLine* counterpartOf(const std::vector<Row>& rows, std::size_t index, const Side& left,
                                const Side& right) {
    const Row& row = rows[index];
    if (row.edit == Edit::Keep) {
        return nullptr;
    }
    std::size_t start = index;
    while (start > 0 && rows[start - 1].edit != Edit::Keep) {
        --start;
    }
    const Row& first = rows[start];
    if (row.edit == Edit::Delete) {
        const std::size_t place = first.inActual + (row.inExpected - first.inExpected);
        return place < right.lines.size() ? &right.lines[place] : nullptr;
    }
    const std::size_t place = first.inExpected + (row.inActual - first.inActual);
    return place < left.lines.size() ? &left.lines[place] : nullptr;
}

/// A long line is shown from a little before the place where it leaves its partner.
std::string shownPart(const ScreenLine& line, const ScreenLine* partner, Leniency leniency) {
    constexpr std::size_t LEAD = 40;
    const std::string text = line.written();
    std::size_t start = 0;
    if (partner != nullptr && text.size() > MAX_WIDTH) {
        const auto first = firstDifference({.text = text}, partner->written(), leniency);
        if (first && first->inExpected > MAX_WIDTH - LEAD) {
            start = first->inExpected - LEAD;
        }
    }
    start = startOfCharacter(text, start);
    return (start > 0 ? "..." : "") + shortened(text.substr(start), MAX_WIDTH);
}

/// Where one excerpt was cut, the rest of the other would be shown as added or missing, though the
/// whole texts may agree there.
void dropRowsPastCut(std::vector<Row>& rows, const Excerpt& expected, const Excerpt& actual) {
    const Row last = rows.back();
    const auto end = std::ranges::find_if(rows, [&](const Row& row) {
        return (expected.cut && row.inExpected == last.inExpected) ||
               (actual.cut && row.inActual == last.inActual);
    });
    if (end - rows.begin() > static_cast<std::ptrdiff_t>(MAX_LINES) && end != rows.end()) {
        rows.erase(end - 1, rows.end());
        rows.back().edit = Edit::Keep;
    }
}

} // namespace

bool isEverydaySize(std::string_view out, std::size_t entries) {
    return out.size() <= EXCERPT_BYTES &&
           static_cast<std::size_t>(std::ranges::count(out, '\n')) + entries <= EXCERPT_LINES;
}

Excerpt excerptOf(std::string_view out, const Wildcards& wildcards, const std::vector<Typed>& typed,
                  std::size_t offset, bool whole) {
    // Go back over the lines of context, unless they are very long.
    std::size_t start = whole ? 0 : offset;
    for (std::size_t feeds = 0; start > 0 && offset - start < EXCERPT_BYTES / 8; --start) {
        if (out[start - 1] == '\n' && ++feeds > CONTEXT) {
            break;
        }
    }
    std::size_t end = start;
    for (std::size_t feeds = 0;
         end < out.size() && end - start < EXCERPT_BYTES && feeds <= EXCERPT_LINES; ++end) {
        feeds += out[end] == '\n' ? 1 : 0;
    }
    Excerpt excerpt{{.text = std::string(out.substr(start, end - start))},
                    static_cast<std::size_t>(std::ranges::count(out.substr(0, start), '\n')),
                    end < out.size()};
    for (const std::uint32_t wildcard : wildcards) {
        if (wildcard >= start && wildcard + wildcardAt(out, wildcard).size() <= end) {
            excerpt.part.wildcards.push_back(static_cast<std::uint32_t>(wildcard - start));
        }
    }
    for (const Typed& entry : typed) {
        if (entry.offset < start) {
            ++excerpt.linesBefore;
        } else if (entry.offset <= end && excerpt.part.entries.size() < EXCERPT_LINES) {
            excerpt.part.entries.push_back(
                {entry.offset - start, entry.text.substr(0, EXCERPT_BYTES)});
        }
    }
    return excerpt;
}

std::string unifiedDiff(const Excerpt& expected, const Excerpt& actual, Leniency leniency,
                        std::string_view streamName) {
    const Pattern printed = reconciledForDiff(expected.part, actual.part, leniency);
    const Side left = sideOf(expected.part, leniency);
    const Side right = sideOf(printed, leniency);
    std::vector<Row> rows = rowsOf(interleaved(
        editScript({left.keys.begin(), left.keys.end()}, {right.keys.begin(), right.keys.end()})));
    dropRowsPastCut(rows, expected, actual);
    std::string text;
    std::size_t linesLeft = MAX_LINES;
    std::size_t at = 0;
    for (; at < rows.size(); ++at) {
        if (rows[at].edit == Edit::Keep) {
            continue;
        }
        if (linesLeft <= CONTEXT) {
            break;
        }
        const std::size_t start = at - std::min(at, CONTEXT);
        const std::size_t end = std::min(hunkEnd(rows, at), start + linesLeft);
        text += headingOf(rows[start], rows[end],
                          {Edit::Keep, expected.linesBefore, actual.linesBefore});
        for (std::size_t index = start; index < end; ++index) {
            const Row& row = rows[index];
            const ScreenLine& line =
                row.edit == Edit::Delete ? left.lines[row.inExpected] : right.lines[row.inActual];
            text += signOf(row.edit);
            text += shownPart(line, counterpartOf(rows, index, left, right), leniency) + '\n';
        }
        linesLeft -= end - start;
        at = end - 1;
    }
    if (at < rows.size()) {
        text += "(more differences follow)\n";
    } else if (!text.empty() && (expected.cut || actual.cut)) {
        text += "(the rest is not shown, and may differ too)\n";
    }
    const std::string name(streamName);
    return text.empty() ? "" : "--- expected " + name + "\n+++ actual " + name + '\n' + text;
}

std::string diffOfFile(const std::string& path, const std::optional<std::string>& oldBytes,
                       std::string_view bytes) {
    std::string oldText = decodeText(oldBytes.value_or(""));
    std::string newText = decodeText(bytes);
    if (oldText == newText) { // Only the line ends have changed.
        oldText = oldBytes.value_or("");
        newText = bytes;
    }
    const std::vector<std::string_view> left = wholeLinesOf(oldText);
    const std::vector<std::string_view> right = wholeLinesOf(newText);
    const std::vector<Row> rows = rowsOf(editScript(left, right));
    std::string text;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (rows[at].edit == Edit::Keep) {
            continue;
        }
        const std::size_t start = at - std::min(at, CONTEXT);
        const std::size_t end = hunkEnd(rows, at);
        text += headingOf(rows[start], rows[end]);
        for (const Row& row : std::span(rows).subspan(start, end - start)) {
            const std::string_view line =
                row.edit == Edit::Delete ? left[row.inExpected] : right[row.inActual];
            text += signOf(row.edit) + std::string(line);
            text += line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n";
        }
        at = end - 1;
    }
    return text.empty() ? ""
                        : "--- " + (oldBytes ? path : "/dev/null") + "\n+++ " + path + '\n' + text;
}

} // namespace ttt
