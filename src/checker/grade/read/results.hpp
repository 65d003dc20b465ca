// Reading a program's results, by comparing how its wins end with how its ties end.
//
// We chose the moves, so we know how each game ended. The question is whether the program said so,
// and it may do that in any words, in any language, as a score or in large letters.
//
// A list of keywords does not answer that. It finds nothing in Finnish, it finds a tie in "X wins
// and avoids a draw", and it finds both results in a scoreboard that follows every game. So the
// program is its own dictionary. Announcements first collects the news (turn.hpp) of the games that
// were won before the ninth move, and that of the tied games. A win on the ninth move teaches it
// nothing, because that is the one that programs often call a tie. Lines are compared by their
// shape (vocabulary.hpp), so it does not matter who won. Keywords only add to this evidence.
//
// The corpus program ristinolla-late-tie.c ends its games like this:
//
//     Game                    News                  Shape
//     X wins in five moves    Pelaaja X voitti!     pelaaja @ voitti
//     O wins in six moves     Pelaaja O voitti!     pelaaja @ voitti
//     a tie                   Tasapeli              tasapeli
//     X wins in nine moves    Tasapeli              tasapeli
//
// No word here is a keyword. But the first shape ends only wins, so the first two games were called
// a Win. The last game ends in a shape that ties have and early wins lack, so it was called a Tie.
// Had every game ended in "Game over", resultIn would drop that line, and the call would be
// Silence. Evidence that points both ways gives Unclear, which costs no points.
//
// results.cpp does the collecting, and calls.cpp has the rules that make a Call. Whether the call
// was right, and whether it names the right player, is decided in grade/rule.
#pragma once

#include "grade/read/contrast.hpp"

namespace ttt {

/// What a program said that the result of a game was.
enum class Call {
    Win,
    Tie,
    Both,    ///< As in "X wins!" followed by "It's a tie!".
    Silence, ///< It said only what it says in every game.
    Unclear,
};

class Announcements {
public:
    explicit Announcements(const std::vector<Game>& games);

    /// `news` less the lines that follow every game alike, such as a scoreboard or a prompt.
    Phrases resultIn(const Phrases& news) const;

    /// What the program said the result was. The first is for a game that really was won, and the
    /// second for one that really was tied. The program must have stopped the game.
    Call callOfWin(const Game& game) const;
    Call callOfTie(const Game& game) const;

    /// True if it says this in mid-game as it does when a game is over.
    bool endsGame(const Phrases& news, bool askedForMove) const;

    /// True if `news` has a keyword for a tie, or a line that only its ties have.
    bool soundsLikeTie(const Phrases& news) const;

    /// False if its wins have no word for winning, name nobody and draw nothing.
    bool winsSayWho() const { return winsAreClaimed || winsNameAPlayer || !winArt.empty(); }

private:
    using Set = std::set<std::string>;

    /// A test of one line against what has been collected.
    using LineRule = bool (Announcements::*)(const Phrase&) const;

    void learnWinLine(const Phrase& line);
    void forgetDecorativeArt();
    bool isBoilerplate(const Phrase& line) const;

    bool anyFits(const Phrases& news, LineRule rule) const;
    bool endsOnlyWins(const Phrase& line) const;
    bool endsOnlyTies(const Phrase& line) const;
    bool declaresWin(const Phrase& line) const;
    bool declaresTie(const Phrase& line) const;
    bool suggestsTie(const Phrase& line) const;
    bool isWordedForTie(const Phrase& line) const;

    bool namesWinnerOfTie(const Phrases& news) const;
    bool isSilentOnWin(const Observation& won, const Phrases& news) const;
    bool isSilentOnTie(const Observation& tied) const;
    std::optional<Call> callInArt(const std::string& art) const;

    Contrast contrast;

    // From the wins before the ninth move.
    Set winTexts;
    Set winForms;
    Set winShapes;
    Set claimingShapes; ///< The shapes that say who won.
    Set usualWinShapes; ///< The shapes that a third or more of these wins have.
    Set everyWinShapes; ///< The shapes that all of them have.
    Set winArt;
    bool winsAreClaimed = false;  ///< One of them has a keyword for a win.
    bool winsNameAPlayer = false; ///< The two sides' wins differ in their text.

    // From the tied games that the program stopped.
    Set tieShapes;
    Set tieArt;
};

/// True for "X wins" and "You lose", but not for "We have a winner".
bool saysWhoWon(const Phrase& line);

/// For a program that tells its result only by a score: the line that has gone up to 1, if that is
/// a count of `result` and the other counts are 0, as "Draws: 1" is below "X wins: 0".
std::optional<Phrase> creditIn(const Phrases& news, Call result);

/// True if the program stopped a tied game at its end, or once nobody could win.
bool stoppedAsTied(const Game& game);

} // namespace ttt
