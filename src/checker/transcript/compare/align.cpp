#include "transcript/compare/align.hpp"

#include "base/text.hpp"
#include "expect/edit_script.hpp"

#include <iterator>

namespace ttt {
namespace {

using Pieces = std::vector<std::string_view>;

/// Words, and each other byte alone. Blanks are left out, or the space that ends `Name: ` would be
/// found again in the middle of `Who are you? `.
Pieces piecesOf(std::string_view text) {
    const auto inWord = [](char letter) {
        return lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z';
    };
    Pieces pieces;
    for (std::size_t at = text.find_first_not_of(" \t"); at < text.size();) {
        std::size_t end = at + 1;
        while (inWord(text[at]) && end < text.size() && inWord(text[end])) {
            ++end;
        }
        pieces.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(" \t", end);
    }
    return pieces;
}

/// A piece that the two texts share, and where it starts in each.
struct Anchor {
    std::size_t inKnown = 0;
    std::size_t inText = 0;
    std::size_t size = 0;
};

/// The last one is empty, and stands at the end of both.
std::vector<Anchor> anchorsBetween(std::string_view known, std::string_view text) {
    const Pieces left = piecesOf(known);
    const Pieces right = piecesOf(text);
    std::vector<Anchor> anchors;
    auto leftPiece = left.begin();
    auto rightPiece = right.begin();
    for (const Edit edit : editScript(left, right)) {
        if (edit == Edit::Keep) {
            anchors.push_back({static_cast<std::size_t>(leftPiece->data() - known.data()),
                               static_cast<std::size_t>(rightPiece->data() - text.data()),
                               leftPiece->size()});
        }
        leftPiece += edit == Edit::Insert ? 0 : 1;
        rightPiece += edit == Edit::Delete ? 0 : 1;
    }
    anchors.push_back({known.size(), text.size(), 0});
    return anchors;
}

std::size_t pastBlanks(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of(" \t", start), text.size());
}

} // namespace

std::vector<Typed> placeEntries(const Pattern& known, std::string_view text) {
    std::vector<Typed> placed = known.entries;
    if (placed.empty() || known.text == text) {
        return placed;
    }
    const std::vector<Anchor> anchors = anchorsBetween(known.text, text);
    for (Typed& entry : placed) {
        const auto next = std::ranges::lower_bound(anchors, entry.offset, {}, &Anchor::inKnown);
        const Anchor last = next == anchors.begin() ? Anchor() : *(next - 1);
        if (entry.offset <= pastBlanks(known.text, last.inKnown + last.size)) {
            entry.offset = std::min(last.inText + (entry.offset - last.inKnown),
                                    pastBlanks(text, last.inText + last.size));
        } else { // The end of the prompt has changed, so the entry comes before what follows it.
            entry.offset = next->inText;
        }
    }
    return placed;
}

Waits guessedWaits(const Pattern& known, std::string_view text) {
    Waits waits;
    std::ranges::transform(placeEntries(known, text), std::back_inserter(waits), &Typed::offset);
    return waits;
}

} // namespace ttt
