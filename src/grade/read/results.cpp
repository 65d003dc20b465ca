#include "grade/read/results.hpp"

#include "grade/model/suite.hpp"
#include "io/text.hpp"

#include <map>

namespace ttt {
namespace {

template <typename Predicate>
bool anyLine(const Phrases& lines, Predicate predicate) {
    return std::ranges::any_of(lines, predicate);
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
        !mentions(counts.front().tokens, result == Call::Tie ? Topic::Tie : Topic::Win)) {
        return std::nullopt;
    }
    return counts.front();
}

bool stoppedAsTied(const Observation& seen) {
    return seen.end == Observation::End::Stopped && seen.game.checkDraw() &&
           !canStillBeWon(positionAfter(seen.game, seen.last.move));
}

Announcements::Announcements(const std::vector<Observation>& observations) {
    std::map<std::string, std::size_t> counts;
    std::size_t wins = 0;
    for (const Observation& seen : observations) {
        const bool announced =
            seen.end == Observation::End::Stopped ||
            (seen.end == Observation::End::PlaysOn && anyLine(seen.last.news, &Phrase::claimsWin));
        const bool won = announced && seen.reachedTheEnd() && seen.last.move < CELLS;
        Set shapes;
        for (const Phrase& line : seen.last.news) {
            shapes.insert(line.shape);
            if (won) {
                winForms.insert(line.form);
                winTexts.insert(line.text);
                winsAreClaimed |= line.claimsWin();
            }
        }
        if (won) {
            ++wins;
            std::ranges::for_each(shapes, [&](const std::string& shape) { ++counts[shape]; });
        } else if (stoppedAsTied(seen)) {
            tieShapes.merge(shapes);
        }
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

bool Announcements::isBoilerplate(const Phrase& line) const {
    if (!everyWinShapes.contains(line.shape) || !tieShapes.contains(line.shape)) {
        return false;
    }
    // The same result after every game is a fault: a winner by name, or the only words for a tie.
    const bool tiesHaveOwnWords = !std::ranges::includes(winShapes, tieShapes);
    const bool isResult =
        (line.claimsWin() && contains(line.shape, "@")) ||
        (line.claimsTie() && !mentions(line.tokens, Topic::Win) && !tiesHaveOwnWords);
    return !isResult || contains(line.shape, "#");
}

Phrases Announcements::resultIn(const Phrases& news) const {
    Phrases result = news;
    std::erase_if(result, [&](const Phrase& line) { return isBoilerplate(line); });
    return result;
}

Call Announcements::callOfWin(const Observation& won) const {
    const Phrases news = resultIn(won.last.news);
    const bool claimsWin = anyLine(news, [&](const Phrase& line) {
        // A tie may be worded "You are both winners", and a win "X wins and avoids a draw".
        const bool likeATie = tieShapes.contains(line.shape) && !winShapes.contains(line.shape);
        const bool namesWinner = mentions(line.tokens, Topic::Win) && contains(line.shape, "@") &&
                                 !mentions(line.tokens, Topic::Negation) && !line.isTally();
        return (line.claimsWin() || namesWinner) && !likeATie;
    });
    const bool likeWins = anyLine(news, [&](const Phrase& line) {
        return winShapes.contains(line.shape) && !tieShapes.contains(line.shape);
    });
    if (anyLine(news, [&](const Phrase& line) {
            // If it never ends a tied game, earlier wins are all there is to compare with.
            const bool unlikeWins = tieShapes.empty() && winsAreClaimed &&
                                    !winShapes.contains(line.shape) &&
                                    !mentions(line.tokens, Topic::Win);
            return line.claimsTie() && (tieShapes.contains(line.shape) || unlikeWins);
        })) {
        return claimsWin || likeWins ? Call::Both : Call::Tie;
    }
    if (claimsWin || (likeWins && !anyLine(news, &Phrase::claimsTie))) {
        return Call::Win;
    }
    const bool likeTies = anyLine(news, [&](const Phrase& line) {
        return !winShapes.contains(line.shape) &&
               (tieShapes.contains(line.shape) || line.claimsTie());
    });
    const bool winsDifferFromTies = !std::ranges::includes(tieShapes, winShapes);
    if (likeTies && (winsDifferFromTies || winsAreClaimed)) {
        return Call::Tie;
    }
    const bool onlyTheUsual = std::ranges::all_of(news, [&](const Phrase& line) {
        return everyWinShapes.contains(line.shape) && !line.speaksOfWin();
    });
    const bool exitsMutely = won.saidNothingNew && won.ending;
    const bool mayBeAResult = anyLine(won.last.news, &Phrase::speaksOfWin);
    return exitsMutely || (winsAreClaimed && onlyTheUsual && !mayBeAResult) ? Call::Silence
                                                                            : Call::Unclear;
}

Call Announcements::callOfTie(const Observation& tied) const {
    const Phrases news = resultIn(tied.last.news);
    const bool namesWinner = anyLine(news, [&](const Phrase& line) {
        return line.claimsWin() && winTexts.contains(line.text) && contains(line.shape, "@") &&
               !mentions(line.tokens, Topic::Negation);
    });
    const bool ownWords = anyLine(news, [&](const Phrase& line) {
        const bool emptyField =
            contains(line.text, ":") && !winShapes.contains(line.shape); // "Winner: -"
        return line.claimsTie() || emptyField || !winForms.contains(line.form);
    });
    if (namesWinner) {
        return anyLine(news, &Phrase::claimsTie) ? Call::Both : Call::Win;
    }
    if (ownWords) {
        // With no wins to compare, only a keyword shows that this is about a tie.
        return !winShapes.empty() || anyLine(news, &Phrase::speaksOfTie) ? Call::Tie
                                                                         : Call::Unclear;
    }
    const bool mayBeAResult = tied.mentionsTie || anyLine(tied.last.news, &Phrase::speaksOfWin);
    const bool exitsMutely = tied.saidNothingNew && tied.ending;
    return !mayBeAResult && (winsAreClaimed || exitsMutely) ? Call::Silence : Call::Unclear;
}

bool Announcements::endsGame(const Phrases& news, bool askedForMove) const {
    const auto isKnown = [&](const Phrase& line) {
        return usualWinShapes.contains(line.shape) || tieShapes.contains(line.shape);
    };
    if (askedForMove) {
        // "No winner yet" may come before a real tie as well, so a tie needs its own word here.
        return anyLine(news, [&](const Phrase& line) {
            const bool claimsTie = line.claimsTie() && mentions(line.tokens, Topic::Tie) &&
                                   !mentions(line.tokens, Topic::Negation);
            return (claimsTie && tieShapes.contains(line.shape)) ||
                   (line.claimsWin() && usualWinShapes.contains(line.shape) &&
                    !mentions(line.tokens, Topic::Negation));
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
