// Lines and words are lined up in the same way. A piece that every run has equally often is an
// anchor. Between two anchors, the runs either have the same number of pieces, which are then
// versions of each other, or they do not, and one wildcard takes them all:
//
//     Ticket 7      Ticket 31      Ticket \*
//     wait          wait           \...
//     wait          Done           Done
//     Done
//
// A diff would keep one `wait`, because both runs have it, and a third run with none would fail.
#include "transcript/compare/variation.hpp"

#include "base/text.hpp"

#include <map>
#include <set>
#include <span>

namespace ttt {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view BLANKS = " \t\r\n";

/// What the runs have at one place.
struct Stretch {
    Versions versions;
    bool isUneven = false; ///< It stands for a number of pieces that varies.
};

bool allEqual(const Versions& versions) {
    return std::ranges::count(versions, versions.front()) == std::ssize(versions);
}

/// For each run, the places of the pieces whose key is equally frequent in all the runs.
std::vector<std::vector<std::size_t>> anchorsIn(const std::vector<Pieces>& keys) {
    std::map<std::string_view, std::vector<std::size_t>> counts;
    for (std::size_t run = 0; run < keys.size(); ++run) {
        for (const std::string_view key : keys[run]) {
            ++counts.try_emplace(key, keys.size()).first->second[run];
        }
    }
    std::vector<std::vector<std::size_t>> anchors(keys.size());
    for (std::size_t run = 0; run < keys.size(); ++run) {
        for (std::size_t at = 0; at < keys[run].size(); ++at) {
            const std::vector<std::size_t>& frequency = counts.at(keys[run][at]);
            if (std::ranges::min(frequency) == std::ranges::max(frequency)) {
                anchors[run].push_back(at);
            }
        }
    }
    return anchors;
}

/// Lines up the pieces of several runs. The pieces of one run must be parts of one text, in order.
class LineUp {
public:
    /// Two pieces can be an anchor together if their `keys` are equal.
    LineUp(const std::vector<Pieces>& pieces, const std::vector<Pieces>& keys)
        : runs(pieces), done(pieces.size()) {
        Places ends;
        std::ranges::transform(runs, std::back_inserter(ends), &Pieces::size);
        if (!isEvenUpTo(ends)) {
            addAnchors(keys);
        }
        addUpTo(ends);
    }

    std::vector<Stretch> stretches;

private:
    using Places = std::vector<std::size_t>; ///< One for each run.

    void addAnchors(const std::vector<Pieces>& keys) {
        const std::vector<Places> anchors = anchorsIn(keys);
        for (std::size_t index = 0; index < anchors.front().size(); ++index) {
            Places places;
            Versions keysThere;
            for (std::size_t run = 0; run < runs.size(); ++run) {
                places.push_back(anchors[run][index]);
                keysThere.push_back(keys[run][places.back()]);
            }
            if (allEqual(keysThere)) { // They are not, if the pieces come in another order.
                addUpTo(places);
                addOneOfEach();
            }
        }
    }

    bool isEvenUpTo(const Places& ends) const {
        for (std::size_t run = 0; run < runs.size(); ++run) {
            if (ends[run] - done[run] != ends.front() - done.front()) {
                return false;
            }
        }
        return true;
    }

    void addUpTo(const Places& ends) {
        if (isEvenUpTo(ends)) {
            while (done != ends) {
                addOneOfEach();
            }
            return;
        }
        Stretch& uneven = stretches.emplace_back(Stretch{.isUneven = true});
        for (std::size_t run = 0; run < runs.size(); ++run) {
            std::string_view all;
            if (done[run] < ends[run]) {
                all = {runs[run][done[run]].begin(), runs[run][ends[run] - 1].end()};
            }
            uneven.versions.push_back(all);
        }
        done = ends;
    }

    void addOneOfEach() {
        Stretch& even = stretches.emplace_back();
        for (std::size_t run = 0; run < runs.size(); ++run) {
            even.versions.push_back(runs[run][done[run]++]);
        }
    }

    const std::vector<Pieces>& runs;
    Places done;
};

/// Words, and the runs of blanks between them.
Pieces wordsAndBlanksOf(std::string_view line) {
    Pieces pieces;
    while (!line.empty()) {
        const bool isBlank = isOneOf(line.front(), BLANKS);
        pieces.push_back(
            line.substr(0, isBlank ? line.find_first_not_of(BLANKS) : line.find_first_of(BLANKS)));
        line.remove_prefix(pieces.back().size());
    }
    return pieces;
}

void appendAnyText(Pattern& line) {
    const bool endsInOne =
        !line.wildcards.empty() && line.wildcards.back() + ANY_TEXT.size() == line.text.size();
    if (!endsInOne) {
        line.append({.text = std::string(ANY_TEXT), .wildcards = {0}});
    }
}

/// A space that all the versions have at an end stays, so that `Hello \* and` is what one reads.
void appendAnyWords(Pattern& line, const Versions& versions) {
    const bool spaceBefore =
        std::ranges::all_of(versions, [](std::string_view text) { return text.starts_with(' '); });
    const bool spaceAfter = std::ranges::all_of(versions, [&](std::string_view text) {
        return text.substr(spaceBefore ? 1 : 0).ends_with(' ');
    });
    line.text += spaceBefore ? " " : "";
    appendAnyText(line);
    line.text += spaceAfter ? " " : "";
}

/// The versions either all end in a line feed, or none does.
Pattern lineFor(const Versions& versions) {
    if (allEqual(versions)) {
        return {std::string(versions.front())};
    }
    std::vector<Pieces> words;
    for (const std::string_view version : versions) {
        words.push_back(wordsAndBlanksOf(version.substr(0, version.find('\n'))));
    }
    Pattern line;
    const LineUp lineUp(words, words);
    for (const Stretch& stretch : lineUp.stretches) {
        if (allEqual(stretch.versions)) {
            line.text += stretch.versions.front();
        } else if (stretch.isUneven) {
            appendAnyWords(line, stretch.versions);
        } else {
            appendAnyText(line);
        }
    }
    line.text += versions.front().ends_with('\n') ? "\n" : "";
    return line;
}

/// The words without digits that every run has somewhere.
std::set<std::string_view> steadyWordsIn(const Versions& texts) {
    const Pieces first = splitWords(texts.front());
    std::set<std::string_view> steady(first.begin(), first.end());
    std::erase_if(steady, [](std::string_view word) { return std::ranges::any_of(word, isDigit); });
    for (const std::string_view text : std::span(texts).subspan(1)) {
        const Pieces words = splitWords(text);
        const std::set<std::string_view> present(words.begin(), words.end());
        std::erase_if(steady, [&](std::string_view word) { return !present.contains(word); });
    }
    return steady;
}

/// What tells a line from others whatever varies in it. `Ticket 7 for Ann Lee` and
/// `Ticket 31 for Bo` are both `Ticket # for *`.
std::string outlineOf(std::string_view line, const std::set<std::string_view>& steady) {
    Pieces words = splitWords(line);
    for (std::string_view& word : words) {
        if (!steady.contains(word)) {
            word = std::ranges::any_of(word, isDigit) ? "#" : "*";
        }
    }
    words.erase(std::ranges::unique(words).begin(), words.end());
    return joined(words, " ");
}

std::vector<Stretch> linedUpLines(const Versions& texts) {
    const std::set<std::string_view> steady = steadyWordsIn(texts);
    std::set<std::string> ownedKeys;
    std::vector<Pieces> lines(texts.size());
    std::vector<Pieces> keys(texts.size());
    for (std::size_t run = 0; run < texts.size(); ++run) {
        for (const std::string_view line : splitLines(texts[run])) {
            lines[run].emplace_back(line.data(), line.size() + 1); // With its line feed.
            keys[run].push_back(*ownedKeys.insert(outlineOf(line, steady)).first);
        }
    }
    return LineUp(lines, keys).stretches;
}

} // namespace

Variation variationOf(const Versions& texts) {
    // A prompt is a version of the other prompts, however many lines come before it.
    Versions wholeLines;
    Versions prompts;
    for (const std::string_view text : texts) {
        wholeLines.push_back(text.substr(0, text.rfind('\n') + 1));
        prompts.push_back(text.substr(wholeLines.back().size()));
    }
    Variation variation;
    for (Stretch& stretch : linedUpLines(wholeLines)) {
        if (stretch.isUneven) {
            variation.pattern.append({.text = std::string(ANY_LINES), .wildcards = {0}});
            variation.lines.emplace_back();
        } else {
            variation.pattern.append(lineFor(stretch.versions));
            variation.lines.push_back(std::move(stretch.versions));
        }
    }
    variation.pattern.append(lineFor(prompts));
    variation.lines.push_back(std::move(prompts));
    return variation;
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
