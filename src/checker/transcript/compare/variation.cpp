#include "transcript/compare/variation.hpp"

#include "base/text.hpp"
#include "transcript/edit_script.hpp"
#include "transcript/format/write.hpp"

#include <functional>

namespace ttt {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view BLANKS = " \t\r\n";

/// A run of pieces on one side that stands where another stands on the other.
struct Change {
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t otherStart = 0;
    std::size_t otherEnd = 0;
};

std::vector<Change> changesBetween(const Pieces& own, const Pieces& other) {
    std::vector<Change> changes;
    Change change;
    std::vector<Edit> script = editScript(own, other);
    script.push_back(Edit::Keep);
    for (const Edit edit : script) {
        if (edit != Edit::Keep) {
            ++(edit == Edit::Delete ? change.end : change.otherEnd);
            continue;
        }
        if (change.start != change.end || change.otherStart != change.otherEnd) {
            changes.push_back(change);
        }
        change = {change.end + 1, change.end + 1, change.otherEnd + 1, change.otherEnd + 1};
    }
    return changes;
}

/// Words and the runs of spaces between them.
Pieces wordsAndSpacesOf(std::string_view line) {
    Pieces pieces;
    while (!line.empty()) {
        const bool isBlank = isOneOf(line.front(), BLANKS);
        pieces.push_back(
            line.substr(0, isBlank ? line.find_first_not_of(BLANKS) : line.find_first_of(BLANKS)));
        line.remove_prefix(pieces.back().size());
    }
    return pieces;
}

/// Which of a sequence's pieces vary, and before which something may be inserted.
class Variation {
public:
    explicit Variation(std::size_t size) : varies(size + 1), grows(size + 1) {}

    void add(const Change& change) {
        std::fill_n(varies.begin() + static_cast<std::ptrdiff_t>(change.start),
                    change.end - change.start, true);
        grows[change.start] = true;
    }

    bool isOpenAt(std::size_t index) const { return varies[index] || grows[index]; }
    bool hides(std::size_t index) const { return varies[index]; }

private:
    std::vector<bool> varies;
    std::vector<bool> grows;
};

/// Two in a row would say no more than one.
void appendWildcard(Pattern& result, std::string_view wildcard) {
    const auto offset = static_cast<std::uint32_t>(result.text.size());
    const bool entryIsLast = !result.entries.empty() && result.entries.back().offset == offset;
    if (entryIsLast || result.wildcards.empty() ||
        std::string_view(result.text).substr(result.wildcards.back()) != wildcard) {
        result.wildcards.push_back(offset);
        result.text += wildcard;
    }
}

std::string_view withoutFeed(std::string_view line) {
    return line.substr(0, line.find('\n'));
}

void appendWords(Pattern& result, std::string_view line, const Pieces& versions) {
    const Pieces pieces = wordsAndSpacesOf(withoutFeed(line));
    Variation words(pieces.size());
    for (const std::string_view version : versions) {
        const Pieces others = wordsAndSpacesOf(withoutFeed(version));
        if (others.size() != pieces.size()) {
            std::ranges::for_each(changesBetween(pieces, others),
                                  std::bind_front(&Variation::add, &words));
            continue;
        }
        // Word for word, so that two numbers which have changed places both count as varying.
        for (std::size_t at = 0; at < pieces.size(); ++at) {
            if (pieces[at] != others[at]) {
                words.add({at, at + 1});
            }
        }
    }
    for (std::size_t at = 0; at <= pieces.size(); ++at) {
        if (words.isOpenAt(at)) {
            appendWildcard(result, ANY_TEXT);
        }
        result.text += at == pieces.size() || words.hides(at) ? "" : pieces[at];
    }
    result.text += line.ends_with('\n') ? "\n" : "";
}

Pieces printedIn(const std::vector<ScreenLine>& lines) {
    Pieces printed;
    std::ranges::transform(lines, std::back_inserter(printed), &ScreenLine::printed);
    return printed;
}

} // namespace

Pattern withWildcards(const Pattern& first, const std::vector<Pattern>& others) {
    const std::vector<ScreenLine> lines = screenLines(first);
    const Pieces own = printedIn(lines);
    Variation wholeLines(own.size());
    std::vector<Pieces> versions(own.size());
    for (const Pattern& other : others) {
        const Pieces theirs = printedIn(screenLines(other));
        for (const Change& change : own.size() == theirs.size()
                                        ? std::vector<Change>{{0, own.size(), 0, own.size()}}
                                        : changesBetween(own, theirs)) {
            if (change.end - change.start != change.otherEnd - change.otherStart) {
                wholeLines.add(change);
                continue;
            }
            for (std::size_t at = change.start; at < change.end; ++at) {
                versions[at].push_back(theirs[change.otherStart + at - change.start]);
            }
        }
    }
    Pattern result;
    for (std::size_t at = 0; at <= lines.size(); ++at) {
        if (wholeLines.isOpenAt(at)) {
            appendWildcard(result, ANY_LINES);
        }
        if (at == lines.size()) {
            break;
        }
        if (!wholeLines.hides(at)) {
            appendWords(result, own[at], versions[at]);
        } else if (!own[at].ends_with('\n')) {
            appendWildcard(result, ANY_TEXT);
        }
        if (lines[at].typed != nullptr) {
            result.entries.push_back({result.text.size(), lines[at].typed->text});
        }
    }
    return result;
}

bool checksSomething(const Pattern& expected) {
    std::string fixed = expected.text;
    for (const std::uint32_t offset : expected.wildcards) {
        const std::size_t size = wildcardAt(expected.text, offset).size();
        fixed.replace(offset, size, size, ' ');
    }
    return fixed.find_first_not_of(BLANKS) != std::string::npos;
}

} // namespace ttt
