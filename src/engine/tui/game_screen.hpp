// A match on the screen: what each key does, and what is shown around the board.
#pragma once

#include "game/match.hpp"
#include "tui/picture.hpp"

namespace ttt::tui {

class GameScreen {
public:
    /// Between two people, `youPlayX` says which of them the screen calls "you".
    GameScreen(const MatchRules& rules, const TicTacToe& start, bool youPlayX);

    const Match& match() const { return played; }

    /// On the computer's turn, only Key::NewGame may be pressed.
    void handle(Press press);
    void playComputersMove();

    Picture picture(Display display) const;

private:
    enum class Who { You, Friend, Computer };

    bool isEnterFromHabit(Key key);
    void moveCursor(Key arrow);
    void play(Cell cell);
    void showHint();
    void undo();
    void startNewGame();
    void describePosition(std::string whileItGoesOn);

    Who whoHolds(Mark mark) const;
    Label scoreOf(std::size_t seat, bool namesLevel) const;
    std::vector<TextLine> scoreLines(int width) const;
    std::vector<TextLine> statusLines(int width) const;
    std::vector<TextLine> keyLines(int width) const;

    const TicTacToe& game() const { return played.game(); }

    Match played;
    std::size_t yourSeat;
    Cell cursor = CENTRE;
    std::string message;
    bool lastKeyWasDigit = false;
    bool followsDigitsWithEnter = false;
};

} // namespace ttt::tui
