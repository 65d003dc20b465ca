// The turn loop and the commands, shared by every style.
#pragma once

#include "play/style.hpp"

namespace ttt {

class Session {
public:
    Session(Streams streams, const PlayOptions& chosen);

    /// Plays until the players stop. False if input ends in mid-game. May throw StrictRefusal.
    bool run();

private:
    /// How a game or a turn came to its end.
    enum class Flow { Done, Quit, InputEnded };

    Flow playFirstGame();
    Flow playGame();
    Flow playerTurn();
    void computerTurn();

    /// Asks whether to play again. If so, the match is left ready to be played.
    bool askToPlayAgain();

    /// True if the command has changed the position.
    bool obey(Command command);
    void showPosition();
    void showMoves();
    void showHelp();
    void showState();
    void showReview();
    void showHint();
    bool undo();

    const TicTacToe& game() const { return match.game(); }

    const PlayOptions& options;
    Console console;
    Match match;
    std::unique_ptr<Style> style;
    bool positionIsNews = false; ///< A move or a command has made it, so --state shows it.
};

} // namespace ttt
