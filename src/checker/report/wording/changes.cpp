#include "report/wording/changes.hpp"

#include "base/text.hpp"

#include <cctype>
#include <functional>
#include <set>

namespace ttt {
namespace {

using DiffLines = std::vector<std::string_view>;
using TypedWords = std::set<std::string_view>;

/// No line of a diff holds a control character, so this cannot be taken for text.
constexpr std::string_view ANY_VALUE = "\x01";

bool isPartOfWord(char byte) {
    return (byte & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

/// A token is an entry such as `{2 3}`, an escape such as `\s`, a word, a number, or else one byte.
std::size_t sizeOfFirstToken(std::string_view text) {
    const auto isDigitAt = [&](std::size_t at) { return at < text.size() && isDigit(text[at]); };
    if (text.starts_with('{') && text.ends_with('}')) {
        return text.size();
    }
    if (text.starts_with('\\')) {
        return std::min<std::size_t>(text.starts_with("\\x") ? 4 : 2, text.size());
    }
    std::size_t size = text.starts_with('-') && isDigitAt(1) ? 1 : 0;
    if (isDigitAt(size)) {
        while (isDigitAt(size) || (isDigitAt(size + 1) && contains(".,", text.substr(size, 1)))) {
            ++size;
        }
        return size;
    }
    while (size < text.size() && isPartOfWord(text[size]) && !isDigit(text[size])) {
        ++size;
    }
    return std::max<std::size_t>(size, 1);
}

/// An entry, a number, a word that was typed, or a cell of a board such as `X` or `*`.
bool isValue(std::string_view token, const TypedWords& typed) {
    if (token.size() == 1 &&
        (std::isupper(static_cast<unsigned char>(token[0])) != 0 || contains("*._-#", token))) {
        return true;
    }
    return !token.starts_with('\\') &&
           (token.starts_with('{') || isDigit(token.back()) || typed.contains(token));
}

/// A line, in which values can be blanked.
class LineShape {
public:
    LineShape(std::string_view line, const TypedWords& typed) {
        for (; !line.empty(); line.remove_prefix(tokens.back().size())) {
            tokens.push_back(line.substr(0, sizeOfFirstToken(line)));
            if (isValue(tokens.back(), typed)) {
                values.push_back(tokens.size() - 1);
            }
        }
    }

    void blankAll() {
        for (const std::size_t place : values) {
            tokens[place] = ANY_VALUE;
        }
    }

    /// Blanks in both lines the values that they share, counting from the start and from the end.
    void blankShared(LineShape& other) {
        const auto blankIfSame = [&](std::size_t own, std::size_t others) {
            if (tokens[own] == other.tokens[others]) {
                tokens[own] = other.tokens[others] = ANY_VALUE;
            }
        };
        const std::size_t count = std::min(values.size(), other.values.size());
        for (std::size_t index = 0; index < count; ++index) {
            blankIfSame(values[index], other.values[index]);
        }
        for (std::size_t index = 1; index <= count; ++index) {
            blankIfSame(values[values.size() - index], other.values[other.values.size() - index]);
        }
    }

    std::string text() const { return joined(tokens, ""); }

private:
    std::vector<std::string_view> tokens;
    std::vector<std::size_t> values; ///< Places among the tokens.
};

/// Changed lines that follow one another.
struct ChangedLines {
    std::string_view stream; ///< The heading of its diff.
    std::string_view above;  ///< The unchanged line before them.
    DiffLines removed;
    DiffLines added;
    bool isCut = false; ///< The diff ends with them, and there may be more.

    bool isEmpty() const { return removed.empty() && added.empty(); }
};

bool isNoteOfCut(std::string_view line) {
    return line.starts_with('(');
}

std::vector<ChangedLines> changedLinesOf(std::string_view diff) {
    std::vector<ChangedLines> runs(1);
    while (!diff.empty()) {
        const std::string_view line = takeLine(diff);
        ChangedLines& run = runs.back();
        if (line.starts_with("--- expected ") && diff.starts_with("+++ actual ")) {
            runs.push_back({.stream = takeLine(diff)});
        } else if (line.starts_with('-') || line.starts_with('+')) {
            (line.starts_with('-') ? run.removed : run.added).push_back(line.substr(1));
        } else {
            run.isCut = isNoteOfCut(line);
            const std::string_view stream = run.stream;
            runs.push_back({stream, line.starts_with(' ') ? line.substr(1) : ""});
        }
    }
    return runs;
}

TypedWords wordsIn(std::string_view input) {
    constexpr std::size_t MAX_BYTES = 4096; // An input may be huge, and a diff shows little of it.
    TypedWords words;
    for (input = input.substr(0, MAX_BYTES); !input.empty();) {
        const std::string_view token = input.substr(0, sizeOfFirstToken(input));
        if (isPartOfWord(token.front())) {
            words.insert(token);
        }
        input.remove_prefix(token.size());
    }
    return words;
}

std::string blanked(std::string_view line, const TypedWords& typed) {
    LineShape shape(line, typed);
    shape.blankAll();
    return shape.text();
}

/// A long diff is cut short, perhaps between a removed line and the line that replaces it. That
/// removed line is dropped if one like it was replaced before, since it then shows nothing new.
void dropHalvesOfPairs(std::vector<ChangedLines>& runs, const TypedWords& typed) {
    std::set<std::string> replacedBefore;
    for (ChangedLines& run : runs) {
        for (std::size_t at = 0; at < std::min(run.removed.size(), run.added.size()); ++at) {
            replacedBefore.insert(blanked(run.removed[at], typed));
        }
        while (run.isCut && run.removed.size() > run.added.size() &&
               replacedBefore.contains(blanked(run.removed.back(), typed))) {
            run.removed.pop_back();
        }
    }
}

/// For lines that are only missing or only extra. A blank line is known by the line above it.
std::string loneChange(const ChangedLines& run, const TypedWords& typed) {
    const DiffLines& lines = run.added.empty() ? run.removed : run.added;
    std::string change = lines.front().empty() ? ' ' + blanked(run.above, typed) + '\n' : "";
    for (const std::string_view line : lines) {
        // Where a line has no words, its values are all that tells it from another.
        const std::string shape = blanked(line, typed);
        change += run.added.empty() ? '-' : '+';
        change += (std::ranges::any_of(shape, isPartOfWord) ? shape : std::string(line)) + '\n';
    }
    return change;
}

std::string replacement(std::string_view removed, std::string_view added, const TypedWords& typed) {
    LineShape before(removed, typed);
    LineShape after(added, typed);
    before.blankShared(after);
    return '-' + before.text() + "\n+" + after.text() + '\n';
}

} // namespace

std::string changesIn(std::string_view diff, std::string_view input) {
    const TypedWords typed = wordsIn(input);
    std::vector<ChangedLines> runs = changedLinesOf(diff);
    dropHalvesOfPairs(runs, typed);
    std::erase_if(runs, std::mem_fn(&ChangedLines::isEmpty));
    // A line that goes here and comes there may be one whose value is wrong.
    const bool linesMove =
        std::ranges::any_of(runs, [](const auto& run) { return run.added.empty(); }) &&
        std::ranges::any_of(runs, [](const auto& run) { return run.removed.empty(); });
    std::set<std::string> changes;
    for (const ChangedLines& run : runs) {
        const std::string heading = std::string(run.stream) + '\n';
        if (run.removed.size() == run.added.size()) {
            for (std::size_t at = 0; at < run.added.size(); ++at) {
                changes.insert(heading + replacement(run.removed[at], run.added[at], typed));
            }
        } else if (!linesMove && (run.removed.empty() || run.added.empty())) {
            changes.insert(heading + loneChange(run, typed));
        } else {
            changes.insert(
                heading + replacement(joined(run.removed, "\n-"), joined(run.added, "\n+"), typed));
        }
    }
    return joined(changes, "");
}

bool isCutShort(std::string_view diff) {
    return std::ranges::any_of(splitLines(diff), isNoteOfCut);
}

} // namespace ttt
