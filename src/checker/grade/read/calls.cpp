// The rules by which the end of a game is called a win or a tie. results.hpp gives the idea. The
// tests that are named here are in tests/checker/grade/reading_results_test.cpp.
#include "base/text.hpp"
#include "grade/read/results.hpp"

#include <algorithm>

namespace ttt {

bool Announcements::anyFits(const Phrases& news, LineRule rule) const {
    return std::ranges::any_of(news, [&](const Phrase& line) { return (this->*rule)(line); });
}

bool Announcements::endsOnlyWins(const Phrase& line) const {
    return winShapes.contains(line.shape) && !tieShapes.contains(line.shape);
}

bool Announcements::endsOnlyTies(const Phrase& line) const {
    return tieShapes.contains(line.shape) && !winShapes.contains(line.shape);
}

/// True if keywords say that somebody has won. Held by `keywords_for_a_win`.
bool Announcements::declaresWin(const Phrase& line) const {
    // "You are both winners" has a keyword for a win, but is how the program words a tie.
    const bool isItsTie = endsOnlyTies(line);
    if (isItsTie) {
        return false;
    }
    // A keyword for a tie usually outranks one for a win, but not if the winner is named, as in
    // "X wins and avoids a draw" (confirms-each-move.py).
    const bool namesWinner = line.mentions(Topic::Win) && line.hasPlayer() &&
                             !line.mentions(Topic::Negation) && !line.isTally();
    return line.claimsWin() || namesWinner;
}

/// True if keywords say that it is a tie, and the other games bear that out. Held by
/// `keywords_for_a_tie`.
bool Announcements::declaresTie(const Phrase& line) const {
    if (!line.claimsTie()) {
        return false;
    }
    if (!tieShapes.empty()) {
        return tieShapes.contains(line.shape);
    }
    // It never ends a tied game, so the early wins are all that there is to compare with. "Draw"
    // counts if they say "X wins" and never that.
    const bool unlikeWins = !winShapes.contains(line.shape) && !line.mentions(Topic::Win);
    return winsAreClaimed && unlikeWins;
}

/// Weaker than declaresTie: no early win has the line, and either a keyword or a tied game does.
bool Announcements::suggestsTie(const Phrase& line) const {
    return endsOnlyTies(line) || (line.claimsTie() && !winShapes.contains(line.shape));
}

/// Large letters cannot be read, but those of wins can be told from those of ties, as in
/// big-letter-results.c. Held by `large_letters`.
std::optional<Call> Announcements::callInArt(const std::string& art) const {
    if (art.empty() || winArt.contains(art) == tieArt.contains(art)) {
        return std::nullopt;
    }
    return winArt.contains(art) ? Call::Win : Call::Tie;
}

/// Silence costs points, so it needs evidence of its own. Held by `silence_after_a_win`.
bool Announcements::isSilentOnWin(const Observation& won, const Phrases& news) const {
    // With no tie to compare, an unknown word that comes only at a win may be its result or a
    // farewell, like the "TRIS" of one-word-win.py.
    const bool mayBeUnknownResult =
        tieShapes.empty() && !winsAreClaimed && anyFits(news, &Announcements::endsOnlyWins);
    if (mayBeUnknownResult) {
        return false;
    }
    // It printed nothing new and exited, or ends every game in "Thanks for playing."
    if (won.endedWithoutAWord() || contrast.endsEveryGameAlike()) {
        return true;
    }
    // Wins that name a player in unknown words, such as "Pelaaja X voitti!", may be told in ways
    // that we miss. So may one whose scoreboard speaks of wins.
    const bool winsAreUnreadable = winsSayWho() && !winsAreClaimed;
    const bool speaksOfWin = std::ranges::any_of(won.last.news, &Phrase::speaksOfWin);
    if (winsAreUnreadable || speaksOfWin) {
        return false;
    }
    // All that is left is what every win has, such as the "Game over" of same-ending-always.c.
    return std::ranges::all_of(
        news, [&](const Phrase& line) { return everyWinShapes.contains(line.shape); });
}

/// The first rule that fits decides.
Call Announcements::callOfWin(const Game& game) const {
    const Phrases news = resultIn(game.observed.last.news);
    const bool saysWin = anyFits(news, &Announcements::declaresWin);
    const bool likeWins = anyFits(news, &Announcements::endsOnlyWins);
    const bool likeTies = anyFits(news, &Announcements::suggestsTie);
    const bool hasTieKeyword = std::ranges::any_of(news, &Phrase::claimsTie);

    // "It's a tie!" by itself, or after "X wins!" as in win-and-tie-together.py. Held by
    // `keywords_for_a_tie`.
    const bool saysTie = anyFits(news, &Announcements::declaresTie);
    if (saysTie) {
        return saysWin || likeWins ? Call::Both : Call::Tie;
    }
    // "X wins!". Held by `keywords_for_a_win`.
    if (saysWin) {
        return Call::Win;
    }
    // "Pelaaja X voitti!" and then "Tasapeli". We cannot read the second, which may only say that
    // the board is full. Held by `unknown_words`.
    const bool likeBoth = likeWins && likeTies && !hasTieKeyword;
    if (likeBoth) {
        return Call::Unclear;
    }
    // "Score: X 1, O 0", as in points-tell-the-result.py. Held by `a_score_as_the_only_result`.
    const bool scoresForWinner = contrast.scoresFor(game);
    if (scoresForWinner) {
        return Call::Win;
    }
    // "Pelaaja X voitti!", as in ristinolla.c. Words that name nobody, such as "Game over", are a
    // result only if ties are seen to end otherwise. Held by `unknown_words`.
    const bool winsStandOut = winsSayWho() || !tieShapes.empty();
    if (likeWins && !hasTieKeyword && winsStandOut) {
        return Call::Win;
    }
    // "Tasapeli", as in ristinolla-late-tie.c. That is only a tie if the program has some other way
    // to tell a win. Held by `unknown_words`.
    const bool winsHaveOwnWords = winsAreClaimed || !std::ranges::includes(tieShapes, winShapes);
    if (likeTies && winsHaveOwnWords) {
        return Call::Tie;
    }
    if (const std::optional<Call> call = callInArt(game.observed.art)) {
        return *call;
    }
    return isSilentOnWin(game.observed, news) ? Call::Silence : Call::Unclear;
}

/// True if a tied game ends in a line that calls somebody the winner, as the wins do. Held by
/// `a_winner_after_a_tie`.
bool Announcements::namesWinnerOfTie(const Phrases& news) const {
    const bool hasTieKeyword = std::ranges::any_of(news, &Phrase::claimsTie);
    return std::ranges::any_of(news, [&](const Phrase& line) {
        // "Player 0 wins" may be the program's way to say that nobody has, so a name that no win
        // has counts only if the tie is told in another line.
        const bool likeAWin =
            winTexts.contains(line.text) || (winForms.contains(line.form) && hasTieKeyword);
        // "X did not win" names no winner, but "Oh no! I win" does.
        const bool isDenied = line.mentions(Topic::Negation) && sidesCalledWinnersIn(line).empty();
        return likeAWin && saysWhoWon(line) && !isDenied;
    });
}

/// True for a line of a tied game that is not in the words of a win. Held by `words_for_a_tie`.
bool Announcements::isWordedForTie(const Phrase& line) const {
    // "Winner: -" has the form of "Winner: X", but not its shape.
    const bool leavesWinnerBlank = contains(line.text, ":") && !winShapes.contains(line.shape);
    return line.claimsTie() || leavesWinnerBlank || !winForms.contains(line.form);
}

/// Held by `silence_after_a_tie`.
bool Announcements::isSilentOnTie(const Observation& tied) const {
    // A line that resultIn dropped, such as "Draws: 1", may be the result. So may a score in which
    // nobody has gained a point.
    const bool mayBeInScoreboard =
        tied.mentionsTie || std::ranges::any_of(tied.last.news, &Phrase::speaksOfWin);
    const bool mayBeInScore = !winsAreClaimed && contrast.keepsScore();
    if (mayBeInScoreboard || mayBeInScore) {
        return false;
    }
    // If we cannot read its wins, we may have missed its tie, unless it printed nothing new at all.
    const bool winsAreUnreadable = winsSayWho() && !winsAreClaimed;
    return !winsAreUnreadable || tied.endedWithoutAWord();
}

/// The first rule that fits decides.
Call Announcements::callOfTie(const Game& game) const {
    const Phrases news = resultIn(game.observed.last.news);
    const bool speaksOfTie = std::ranges::any_of(news, &Phrase::speaksOfTie);

    // "Player X is the winner", as in tie-names-a-winner.c. Held by `a_winner_after_a_tie`.
    if (namesWinnerOfTie(news)) {
        return std::ranges::any_of(news, &Phrase::claimsTie) ? Call::Both : Call::Win;
    }
    // "Thanks for playing." after every full board, won or not, as in only-says-goodbye.py. Held by
    // `silence_after_a_tie`.
    const bool saysGoodbye = std::ranges::any_of(
        news, [](const Phrase& line) { return line.mentions(Topic::Farewell); });
    if (saysGoodbye && !speaksOfTie && contrast.endsEveryGameAlike()) {
        return Call::Silence;
    }
    // "It is a draw" or "Tasapeli". With no wins to compare, only a keyword shows that the words
    // are about a tie. Held by `words_for_a_tie`.
    if (anyFits(news, &Announcements::isWordedForTie)) {
        return speaksOfTie || !winShapes.empty() ? Call::Tie : Call::Unclear;
    }
    if (const std::optional<Call> call = callInArt(game.observed.art)) {
        return *call;
    }
    return isSilentOnTie(game.observed) ? Call::Silence : Call::Unclear;
}

/// Held by `a_result_in_mid_game`.
bool Announcements::endsGame(const Phrases& news, bool askedForMove) const {
    // It went on to ask for a move, so only a plain result in its usual words counts. The remark
    // "No winner yet" of no-winner-yet.c comes before its real ties too.
    const auto isPlainResult = [&](const Phrase& line) {
        const bool isItsTie =
            line.claimsTie() && line.mentions(Topic::Tie) && tieShapes.contains(line.shape);
        const bool isItsWin = line.claimsWin() && usualWinShapes.contains(line.shape);
        return (isItsTie || isItsWin) && !line.mentions(Topic::Negation);
    };
    if (askedForMove) {
        return std::ranges::any_of(news, isPlainResult);
    }
    // With a keyword, one line that its games end in is enough. Without, all must be such lines.
    const auto endsItsGames = [&](const Phrase& line) {
        return usualWinShapes.contains(line.shape) || tieShapes.contains(line.shape);
    };
    if (std::ranges::any_of(news, &Phrase::claimsResult)) {
        return std::ranges::any_of(news, endsItsGames);
    }
    return !news.empty() && std::ranges::all_of(news, endsItsGames);
}

bool Announcements::soundsLikeTie(const Phrases& news) const {
    return std::ranges::any_of(
        resultIn(news), [&](const Phrase& line) { return line.claimsTie() || endsOnlyTies(line); });
}

} // namespace ttt
