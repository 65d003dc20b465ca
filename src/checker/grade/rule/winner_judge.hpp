// Judging whether the result of a won game names the right player.
//
// We know who has won, and the labels that the program gave each side during the game, such as `x`
// and `@1` for "Player 1 (X)". It is not enough to look for the winner's label in the result.
// "Somebody wins" has none and is right, "X beats O" has both and is right, and "Player 1 [O] wins"
// has both and is wrong. So the judge first reads all the program's wins, to learn how it usually
// words one, and then holds each win against that.
//
// Say that most wins of X end in "Player 1 [X] wins", and one in "Player 1 [O] wins". Both have the
// same shape, which is the words with `@` in place of the players: `@ wins`. The judge has seen
// that shape name the winner alone, so the loser has no business in it, and the odd win is wrong.
//
// A result need not name anybody. It fails only for a clause that plainly names the wrong player,
// or that has lost its name. What only looks wrong is a doubt, which costs nothing.
//
// A pass needs evidence too. Words that follow the wins of both players must plainly name nobody.
// Against the computer, at least one result must be seen to favour the side that has won.
#pragma once

#include "grade/rule/finding.hpp"

#include <set>

namespace ttt {

/// A won game, and the lines with which the program announced the win.
struct CalledWin {
    const Game* game;
    Phrases result;
};

class WinnerJudge {
public:
    /// There must be at least one.
    explicit WinnerJudge(const std::vector<CalledWin>& wins);

    Finding judge(const CalledWin& win) const;

private:
    /// One win, with all that the rules ask about it.
    struct Reading {
        const Game& game;
        const Phrases& result;
        std::size_t winningSide;
        std::size_t losingSide;
        Tokens winner;      ///< The labels of the side that has won.
        Tokens loser;       ///< Those of the other side.
        Phrases winClauses; ///< Those of the result that say that someone has won.
        std::string number; ///< The one that the result seems to give the winner, if any.

        Finding found(Cause cause) const;
        Finding wrongWinnerIn(const Phrase& clause) const;
        bool callsWinnerAWinner() const;
        bool hasWordForWinning() const;
        bool plainlyFavoursWinner() const;
    };

    Reading read(const CalledWin& win) const;
    Tokens labelsOf(const Game& game, std::size_t side) const;
    void learnWording(const Reading& win);

    // The rules that can cost points.
    Finding loserCalledWinner(const Reading& win, const Phrase& clause) const;
    static Finding winnerCalledLoser(const Reading& win);
    Finding nameLeftOut(const Reading& win) const;
    Finding oneNumberForBoth(const Reading& win, const Phrase& clause) const;
    static Finding wrongSideAgainstComputer(const Reading& win);

    // The rules that only raise a doubt.
    std::optional<Cause> doubtAbout(const Reading& win) const;
    static bool namesOnlyLoserInUnknownWords(const Reading& win);
    static bool scoresNothingForWinner(const Reading& win);
    bool namesBothWhoeverWins(const Reading& win) const;
    bool mayFavourWrongSide(const Reading& win) const;
    bool mayNameOtherPlayer(const Reading& win) const;
    bool numbersRunBackwards(const Reading& win) const;

    /// The games do not all start alike, so a coin may deal the marks and the numbers.
    bool openingsVary;

    /// By side, as in `@1` and `@2`, if the program numbers its players only in its results.
    std::optional<std::array<std::string, 2>> numbers;

    /// A mark that is also an ordinary word of the results, and so names nobody.
    std::optional<std::string> plainWord;

    /// The shapes of the clauses that have been seen to name the winner.
    std::set<std::string> shapesWithWinner;

    /// By winning side, those of them that did not name the loser too.
    std::array<std::set<std::string>, 2> shapesWithWinnerAlone;

    /// The form of each such clause, and its number of tokens.
    std::set<std::pair<std::string, std::size_t>> formsWithName;

    /// By winning side, the text of each whole result.
    std::array<std::set<std::string>, 2> resultsOf;

    /// By winning side, the numbers that its results seem to give the winner.
    std::array<std::set<std::string>, 2> numbersOf;

    /// By winning side, the sides that its results suggest against the computer.
    std::array<std::set<std::size_t>, 2> sidesSuggestedAfter;

    /// Some result says plainly, and rightly, which side has won.
    bool anyIsPlain = false;
};

} // namespace ttt
