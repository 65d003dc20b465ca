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
    enum class Flow { Continue, Quit, InputEnded };

    /// `hasChanged` if the position is news, as it is after a move.
    Flow playGame(bool hasChanged = false);
    Flow playerTurn();
    void computerTurn();

    /// Asks whether to play again, and plays what the answer calls for. None if it is to stop.
    std::optional<Flow> playAgain();

    /// None if the same player is still to be asked for a move.
    std::optional<Flow> obey(Command command);
    void showHelp();
    void showState();
    void showReview();
    void showHint();
    bool undo();
    std::string resumingCommand() const;

    bool isComputer(Mark player) const;

    const PlayOptions& options;
    Console console;
    Seating seating;
    std::unique_ptr<Style> style;
    TicTacToe game;
    Computer computer;
};

} // namespace ttt
