#include "grade/read/results.hpp"

#include "base/text.hpp"
#include "grade/model/suite.hpp"

#include <map>

namespace ttt {
namespace {

template <typename Predicate>
bool anyLine(const Phrases& lines, Predicate predicate) {
    return std::ranges::any_of(lines, predicate);
}

bool saysWhoWon(const Phrase& line) {
    return line.claimsWin() && (contains(line.shape, "@") || !sidesCalledWinnersIn(line).empty());
}

} // namespace

std::optional<Phrase> creditIn(const Phrases& news, Call result) {
    Phrases counts = news;
    std::erase_if(counts, [](const Phrase& line) {
        return !line.isTally() || !(line.speaksOfWin() || line.speaksOfTie());
    });
    const std::size_t zeros =
        std::erase_if(counts, [](const Phrase& line) { return isOneOf("0", line.tokens); });
    if (zeros == 0 || counts.size() != 1 || !isOneOf("1", counts.front().tokens) ||
        !counts.front().mentions(result == Call::Tie ? Topic::Tie : Topic::Win)) {
        return std::nullopt;
    }
    return counts.front();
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
        const bool announced =
            seen.end == Observation::End::Stopped ||
            (seen.end == Observation::End::PlaysOn && anyLine(seen.last.news, &Phrase::claimsWin));
        const bool won = announced && game.reachedTheEnd() && seen.last.move < CELLS;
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
    if (winArt == tieArt || winArt == Set{""}) { // A mere flourish.
        tieArt = winArt == tieArt ? Set() : tieArt;
        winArt.clear();
    }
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

/// Large letters cannot be read, but those of wins can be told from those of ties.
Call Announcements::callInArt(const Game& game, Call otherwise) const {
    const std::string& art = game.observed.art;
    if (art.empty() || winArt.contains(art) == tieArt.contains(art)) {
        return otherwise;
    }
    return winArt.contains(art) ? Call::Win : Call::Tie;
}

bool Announcements::isBoilerplate(const Phrase& line) const {
    if (!everyWinShapes.contains(line.shape) || !tieShapes.contains(line.shape) ||
        (!winsAreClaimed && contrast.isWinnersScore(line))) {
        return false;
    }
    // The same result after every game is a fault: a winner by name, or the only words for a tie.
    const bool tiesHaveOwnWords = !std::ranges::includes(winShapes, tieShapes);
    const bool winsHaveOwnWords = !std::ranges::includes(tieShapes, claimingShapes);
    const bool isResult = (saysWhoWon(line) && !winsHaveOwnWords) ||
                          (line.claimsTie() && !line.mentions(Topic::Win) && !tiesHaveOwnWords);
    return !isResult || contains(line.shape, "#");
}

Phrases Announcements::resultIn(const Phrases& news) const {
    Phrases result = news;
    std::erase_if(result, [&](const Phrase& line) {
        return isBoilerplate(line) || (line.mentions(Topic::Again) && contains(line.text, "?") &&
                                       !line.speaksOfWin() && !line.speaksOfTie());
    });
    return result;
}

bool Announcements::isSilentOnWin(const Observation& won, const Phrases& news) const {
    // With no tie to compare, words that come only at a win may be its result, or a farewell.
    if (tieShapes.empty() && !winsAreClaimed &&
        anyLine(news, [&](const Phrase& line) { return winShapes.contains(line.shape); })) {
        return false;
    }
    const bool onlyTheUsual = std::ranges::all_of(news, [&](const Phrase& line) {
        return everyWinShapes.contains(line.shape) && !line.speaksOfWin();
    });
    const bool exitsMutely = won.saidNothingNew && won.ending;
    const bool mayBeAResult = anyLine(won.last.news, &Phrase::speaksOfWin);
    return exitsMutely || contrast.endsEveryGameAlike() ||
           ((winsAreClaimed || !winsSayWho()) && onlyTheUsual && !mayBeAResult);
}

Call Announcements::callOfWin(const Game& game) const {
    const Observation& won = game.observed;
    const Phrases news = resultIn(won.last.news);
    const bool claimsWin = anyLine(news, [&](const Phrase& line) {
        // A tie may be worded "You are both winners", and a win "X wins and avoids a draw".
        const bool likeATie = tieShapes.contains(line.shape) && !winShapes.contains(line.shape);
        const bool namesWinner = line.mentions(Topic::Win) && contains(line.shape, "@") &&
                                 !line.mentions(Topic::Negation) && !line.isTally();
        return (line.claimsWin() || namesWinner) && !likeATie;
    });
    const bool likeWins = anyLine(news, [&](const Phrase& line) {
        return winShapes.contains(line.shape) && !tieShapes.contains(line.shape);
    });
    if (anyLine(news, [&](const Phrase& line) {
            // If it never ends a tied game, earlier wins are all there is to compare with.
            const bool unlikeWins = tieShapes.empty() && winsAreClaimed &&
                                    !winShapes.contains(line.shape) && !line.mentions(Topic::Win);
            return line.claimsTie() && (tieShapes.contains(line.shape) || unlikeWins);
        })) {
        return claimsWin || likeWins ? Call::Both : Call::Tie;
    }
    const bool likeTies = anyLine(news, [&](const Phrase& line) {
        return !winShapes.contains(line.shape) &&
               (tieShapes.contains(line.shape) || line.claimsTie());
    });
    if (!claimsWin && likeWins && likeTies && !anyLine(news, &Phrase::claimsTie)) {
        return Call::Unclear; // The tie's text may only say that the board is full.
    }
    // "Game over" is a result only if ties end otherwise.
    if (claimsWin || contrast.scoresFor(game) ||
        (likeWins && !anyLine(news, &Phrase::claimsTie) && (winsSayWho() || !tieShapes.empty()))) {
        return Call::Win;
    }
    const bool winsDifferFromTies = !std::ranges::includes(tieShapes, winShapes);
    if (likeTies && (winsDifferFromTies || winsAreClaimed)) {
        return Call::Tie;
    }
    return callInArt(game, isSilentOnWin(won, news) ? Call::Silence : Call::Unclear);
}

Call Announcements::callOfTie(const Game& game) const {
    const Observation& tied = game.observed;
    const Phrases news = resultIn(tied.last.news);
    const bool namesWinner = anyLine(news, [&](const Phrase& line) {
        // After a tie, the name may be that of nobody, as in "Player 0 wins".
        const bool likeAWin = winTexts.contains(line.text) ||
                              (winForms.contains(line.form) && anyLine(news, &Phrase::claimsTie));
        const bool isPlain = !line.mentions(Topic::Negation) || !sidesCalledWinnersIn(line).empty();
        return likeAWin && saysWhoWon(line) && isPlain;
    });
    const bool ownWords = anyLine(news, [&](const Phrase& line) {
        const bool emptyField =
            contains(line.text, ":") && !winShapes.contains(line.shape); // "Winner: -"
        return line.claimsTie() || emptyField || !winForms.contains(line.form);
    });
    if (namesWinner) {
        return anyLine(news, &Phrase::claimsTie) ? Call::Both : Call::Win;
    }
    if (contrast.endsEveryGameAlike() &&
        anyLine(news, [](const Phrase& line) { return line.mentions(Topic::Farewell); }) &&
        !anyLine(news, &Phrase::speaksOfTie)) {
        return Call::Silence;
    }
    if (ownWords) {
        // With no wins to compare, only a keyword shows that this is about a tie.
        return !winShapes.empty() || anyLine(news, &Phrase::speaksOfTie) ? Call::Tie
                                                                         : Call::Unclear;
    }
    const bool mayBeAResult = tied.mentionsTie || anyLine(tied.last.news, &Phrase::speaksOfWin) ||
                              (!winsAreClaimed && contrast.keepsScore());
    const bool exitsMutely = tied.saidNothingNew && tied.ending;
    const bool silent = !mayBeAResult && (winsAreClaimed || !winsSayWho() || exitsMutely);
    return callInArt(game, silent ? Call::Silence : Call::Unclear);
}

bool Announcements::endsGame(const Phrases& news, bool askedForMove) const {
    const auto isKnown = [&](const Phrase& line) {
        return usualWinShapes.contains(line.shape) || tieShapes.contains(line.shape);
    };
    if (askedForMove) {
        // "No winner yet" may come before a real tie as well, so a tie needs its own word here.
        return anyLine(news, [&](const Phrase& line) {
            const bool claimsTie =
                line.claimsTie() && line.mentions(Topic::Tie) && !line.mentions(Topic::Negation);
            return (claimsTie && tieShapes.contains(line.shape)) ||
                   (line.claimsWin() && usualWinShapes.contains(line.shape) &&
                    !line.mentions(Topic::Negation));
        });
    }
    return anyLine(news, &Phrase::claimsResult)
               ? anyLine(news, isKnown)
               : !news.empty() && std::ranges::all_of(news, isKnown);
}

bool Announcements::soundsLikeTie(const Phrases& news) const {
    return anyLine(resultIn(news), [&](const Phrase& line) {
        return line.claimsTie() ||
               (tieShapes.contains(line.shape) && !winShapes.contains(line.shape));
    });
}

} // namespace ttt
