#include "grade/read/contrast.hpp"

#include <algorithm>

namespace ttt {
namespace {

using Text = std::set<std::string>;
using ClosingTexts = std::set<Text>;

Text closingText(const Game& game) {
    Text text;
    for (const Phrase& line : game.observed.last.news) {
        text.insert(line.text);
    }
    if (!game.observed.art.empty()) {
        text.insert(game.observed.art);
    }
    return text;
}

/// The scores that every one of a side's `own` wins has, and no other game.
Text scoresOnlyIn(const ClosingTexts& own, const ClosingTexts& rivals, const ClosingTexts& ties) {
    Text scores = own.empty() ? Text() : *own.begin();
    std::erase_if(scores, [&](const std::string& line) {
        const auto has = [&](const Text& text) { return text.contains(line); };
        return !Phrase(line).isTally() || !std::ranges::all_of(own, has) ||
               std::ranges::any_of(rivals, has) || std::ranges::any_of(ties, has);
    });
    return scores;
}

} // namespace

Contrast::Contrast(const std::vector<Game>& games) {
    std::array<ClosingTexts, 2> earlyWins;
    ClosingTexts wins;
    ClosingTexts ties;
    for (const Game& game : games) {
        if (!game.plan.badEntries.empty() || !game.reachedTheEnd() ||
            game.observed.end != Observation::End::Stopped) {
            continue;
        }
        const Text text = closingText(game);
        (game.plan.game.winner() ? wins : ties).insert(text);
        if (game.observed.last.move < CELLS) {
            earlyWins[game.winningSide()].insert(text);
        }
    }
    scores = {scoresOnlyIn(earlyWins[0], earlyWins[1], ties),
              scoresOnlyIn(earlyWins[1], earlyWins[0], ties)};
    alike = wins.size() == 1 && wins == ties && earlyWins[0].empty() && earlyWins[1].empty();
}

bool Contrast::isWinnersScore(const Phrase& line) const {
    return keepsScore() && (scores[0].contains(line.text) || scores[1].contains(line.text));
}

bool Contrast::scoresFor(const Game& won) const {
    return keepsScore() && std::ranges::any_of(won.observed.last.news, [&](const Phrase& line) {
               return scores[won.winningSide()].contains(line.text);
           });
}

} // namespace ttt
