#include "grade/read/results.hpp"

#include "base/text.hpp"
#include "grade/model/suite.hpp"

#include <map>

namespace ttt {
namespace {

/// True for a win before the ninth move at which the program stopped, or which it announced and
/// then played on from, as plays-on-after-win.c does.
bool isModelWin(const Game& game) {
    const Observation& seen = game.observed;
    if (!game.reachedTheEnd() || seen.last.move >= CELLS) {
        return false;
    }
    return seen.end == Observation::End::Stopped ||
           (seen.end == Observation::End::PlaysOn &&
            std::ranges::any_of(seen.last.news, &Phrase::claimsWin));
}

/// As "Play again?" does. "X wins! Play again?" is a result as well.
bool onlyOffersAnotherGame(const Phrase& line) {
    const bool offersGame = line.mentions(Topic::Again) && contains(line.text, "?");
    return offersGame && !line.speaksOfWin() && !line.speaksOfTie();
}

} // namespace

bool saysWhoWon(const Phrase& line) {
    return line.claimsWin() && (line.hasPlayer() || !sidesCalledWinnersIn(line).empty());
}

std::optional<Phrase> creditIn(const Phrases& news, Call result) {
    Phrases counts = news;
    std::erase_if(counts, [](const Phrase& line) {
        return !line.isTally() || !(line.speaksOfWin() || line.speaksOfTie());
    });
    const std::size_t zeros =
        std::erase_if(counts, [](const Phrase& line) { return isOneOf("0", line.tokens); });
    if (zeros == 0 || counts.size() != 1) {
        return std::nullopt;
    }
    const Phrase& raised = counts.front();
    const bool countsResult = raised.mentions(result == Call::Tie ? Topic::Tie : Topic::Win);
    return countsResult && isOneOf("1", raised.tokens) ? std::optional(raised) : std::nullopt;
}

bool stoppedAsTied(const Game& game) {
    return game.observed.end == Observation::End::Stopped &&
           !canStillBeWon(game.plan.game.after(game.observed.last.move));
}

Announcements::Announcements(const std::vector<Game>& games) : contrast(games) {
    std::map<std::string, std::size_t> counts;
    std::array<Set, 2> resultsOf;
    std::size_t wins = 0;
    for (const Game& game : games) {
        const Observation& seen = game.observed;
        if (!game.plan.badEntries.empty()) {
            continue;
        }
        const bool won = isModelWin(game);
        Set shapes;
        for (const Phrase& line : seen.last.news) {
            shapes.insert(line.shape);
            if (won) {
                learnWinLine(line);
                resultsOf[game.winningSide()].insert(line.text);
            }
        }
        if (won) {
            ++wins;
            winArt.insert(seen.art);
            std::ranges::for_each(shapes, [&](const std::string& shape) { ++counts[shape]; });
        } else if (stoppedAsTied(game)) {
            tieShapes.merge(shapes);
            tieArt.insert(seen.art);
        }
    }
    winsNameAPlayer = resultsOf[0] != resultsOf[1];
    forgetDecorativeArt();
    for (const auto& [shape, count] : counts) {
        winShapes.insert(shape);
        if (count * 3 >= wins) {
            usualWinShapes.insert(shape);
        }
        if (count == wins) {
            everyWinShapes.insert(shape);
        }
    }
}

void Announcements::learnWinLine(const Phrase& line) {
    winForms.insert(line.form);
    winTexts.insert(line.text);
    winsAreClaimed |= line.claimsWin();
    if (saysWhoWon(line)) {
        claimingShapes.insert(line.shape);
    }
}

/// A drawing that follows wins and ties alike tells neither. The empty string in these sets stands
/// for a game that ended with no art.
void Announcements::forgetDecorativeArt() {
    if (winArt == tieArt) {
        winArt.clear();
        tieArt.clear();
    } else if (winArt == Set{""}) {
        winArt.clear();
    }
}

/// True for a line that follows wins and ties alike, and is not a result. The rules here are held
/// by the test `lines_that_follow_every_game`.
bool Announcements::isBoilerplate(const Phrase& line) const {
    const bool followsEveryGame =
        everyWinShapes.contains(line.shape) && tieShapes.contains(line.shape);
    if (!followsEveryGame) {
        return false;
    }
    // "Score: X 1, O 0" has one shape after every game, but may be the only result that is given.
    const bool scoreIsTheResult = !winsAreClaimed && contrast.isWinnersScore(line);
    if (scoreIsTheResult) {
        return false;
    }
    if (line.hasNumber()) {
        return true;
    }
    // The same result after every game is a fault, and must stay to be seen. That is so for "Player
    // X is the winner" (tie-names-a-winner.c) and for "It is a tie" (win-called-a-tie.c), unless
    // the games that it would be right for have other words that tell their result.
    const bool winsHaveOwnWords = !std::ranges::includes(tieShapes, claimingShapes);
    const bool tiesHaveOwnWords = !std::ranges::includes(winShapes, tieShapes);
    const bool alwaysNamesWinner = saysWhoWon(line) && !winsHaveOwnWords;
    const bool alwaysCallsTie = line.claimsTie() && !line.mentions(Topic::Win) && !tiesHaveOwnWords;
    return !alwaysNamesWinner && !alwaysCallsTie;
}

Phrases Announcements::resultIn(const Phrases& news) const {
    Phrases result = news;
    std::erase_if(result, [&](const Phrase& line) {
        return isBoilerplate(line) || onlyOffersAnotherGame(line);
    });
    return result;
}

} // namespace ttt
