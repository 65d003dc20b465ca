#include "transcript/compare/align.hpp"

#include "base/text.hpp"
#include "transcript/edit_script.hpp"

namespace ttt {
namespace {

using Pieces = std::vector<std::string_view>;

/// Words, and each other byte alone.
Pieces piecesOf(std::string_view text) {
    const auto inWord = [](char letter) {
        return lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z';
    };
    Pieces pieces;
    for (std::size_t at = 0; at < text.size(); at += pieces.back().size()) {
        std::size_t end = at + 1;
        while (inWord(text[at]) && end < text.size() && inWord(text[end])) {
            ++end;
        }
        pieces.push_back(text.substr(at, end - at));
    }
    return pieces;
}

/// A place in the expected text and the place in the actual text that matches it.
struct Anchor {
    std::size_t expected;
    std::size_t actual;
    std::size_t size;
};

std::vector<Anchor> anchorsBetween(std::string_view expected, std::string_view actual) {
    const Pieces left = piecesOf(expected);
    const Pieces right = piecesOf(actual);
    std::vector<Anchor> anchors;
    Anchor at{0, 0, 0};
    auto leftPiece = left.begin();
    auto rightPiece = right.begin();
    for (const Edit edit : editScript(left, right)) {
        if (edit == Edit::Keep) {
            anchors.push_back({at.expected, at.actual, leftPiece->size()});
        }
        at.expected += edit == Edit::Insert ? 0 : leftPiece++->size();
        at.actual += edit == Edit::Delete ? 0 : rightPiece++->size();
    }
    anchors.push_back(at);
    return anchors;
}

} // namespace

std::vector<Typed> placeEntries(const Pattern& expected, std::string_view out) {
    std::vector<Typed> placed = expected.entries;
    if (placed.empty() || expected.text == out) {
        return placed;
    }
    const std::vector<Anchor> anchors = anchorsBetween(expected.text, out);
    for (Typed& entry : placed) {
        const auto next = std::ranges::lower_bound(anchors, entry.offset, {}, &Anchor::expected);
        const Anchor last = next == anchors.begin() ? Anchor{0, 0, 0} : *(next - 1);
        // Where the end of the prompt has changed, the entry comes before what follows it.
        const bool promptMatches = entry.offset <= last.expected + last.size;
        entry.offset = promptMatches ? last.actual + (entry.offset - last.expected) : next->actual;
    }
    return placed;
}

} // namespace ttt
