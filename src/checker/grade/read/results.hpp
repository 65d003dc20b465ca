// Reading a program's results by comparing its wins with its ties. Keywords alone accuse nobody.
#pragma once

#include "grade/read/contrast.hpp"

namespace ttt {

enum class Call {
    Win,
    Tie,
    Both,
    Silence, ///< Nothing that it does not say in every game.
    Unclear,
};

class Announcements {
public:
    explicit Announcements(const std::vector<Game>& games);

    /// `news` less the lines that follow every game alike, such as a scoreboard or a prompt.
    Phrases resultIn(const Phrases& news) const;

    /// How the program called a game that it stopped, and that was won or tied.
    Call callOfWin(const Game& game) const;
    Call callOfTie(const Game& game) const;

    /// True if it says this in mid-game as it does when a game is over.
    bool endsGame(const Phrases& news, bool askedForMove) const;

    /// True if that is how it calls a tie.
    bool soundsLikeTie(const Phrases& news) const;

    /// False if its wins have no word for winning, name nobody and draw nothing.
    bool winsSayWho() const { return winsAreClaimed || winsNameAPlayer || !winArt.empty(); }

private:
    using Set = std::set<std::string>;

    void learnWinLine(const Phrase& line);
    bool isSilentOnWin(const Observation& won, const Phrases& news) const;
    Call callInArt(const Game& game, Call otherwise) const;
    bool isBoilerplate(const Phrase& line) const;

    Contrast contrast;
    Set winShapes;      ///< In any win before the ninth move.
    Set claimingShapes; ///< Those of them that say who won.
    Set winForms;
    Set winTexts;
    Set usualWinShapes; ///< In a third or more of them.
    Set everyWinShapes;
    Set tieShapes;
    Set winArt;
    Set tieArt;
    bool winsAreClaimed = false;
    bool winsNameAPlayer = false;
};

/// For a program that tells its result only by a score: the line that has gone up to 1, if that is
/// a count of `result` and the other counts are 0.
std::optional<Phrase> creditIn(const Phrases& news, Call result);

/// True if the program stopped a tied game at its end, or once nobody could win.
bool stoppedAsTied(const Game& game);

} // namespace ttt
