// A style is the wording of a dialogue. The turn loop and the commands are in session.cpp.
#pragma once

#include "play/console.hpp"
#include "play/move_list.hpp"

namespace ttt {

class Style {
public:
    virtual ~Style() = default;

    virtual void greet() {}

    /// Comes before the first board. Gives Quit or EndOfInput if the players leave instead.
    virtual std::optional<Command> askNames() { return std::nullopt; }
    virtual void displayBoard(const TicTacToe& game) = 0;
    virtual void announceTurn(Mark /*player*/) {}

    /// Follows announceTurn when a person is to move.
    virtual void explainTurn(Mark /*player*/) {}

    /// Asks until it has a free cell.
    virtual Answer<Cell> takeInput(const TicTacToe& game) = 0;
    virtual void announceComputerMove(Mark player, Cell cell) = 0;
    virtual void announceResult(std::optional<Mark> winner) = 0;
    virtual bool playsRounds() const { return false; }
    virtual void sayGoodbye() {}
    virtual std::string_view howToMove() const = 0;
};

std::unique_ptr<Style> assignmentStyle(Console& console);
std::unique_ptr<Style> gridStyle(Console& console, const PlayOptions& options);
std::unique_ptr<Style> matchStyle(Console& console, const PlayOptions& options, const Match& match);

constexpr std::string_view markColor(char mark) {
    return mark == symbol(Mark::X) ? "1;31" : "1;36";
}

} // namespace ttt
