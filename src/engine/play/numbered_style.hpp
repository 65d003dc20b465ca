// What the grid and match styles share: cells numbered 1 to 9, and round after round.
#pragma once

#include "play/ruled_board.hpp"
#include "play/style.hpp"

namespace ttt {

class NumberedStyle : public Style {
public:
    NumberedStyle(Console& dialogue, const PlayOptions& chosen, CellNumbers placeOfNumbers)
        : console(dialogue), options(chosen), numbers(placeOfNumbers) {}

    void greet() override;
    void displayBoard(const TicTacToe& game) override;
    Answer<Cell> takeInput(const TicTacToe& game) override;
    void announceComputerMove(Mark player, Cell cell) override;
    void announceResult(std::optional<Mark> winner) override;
    bool playsRounds() const override { return true; }
    std::string_view howToMove() const override;

protected:
    /// As in `NAME wins!`.
    virtual std::string nameOf(Mark player) const = 0;

    /// As in `NAME, choose a cell`.
    virtual std::string addressOf(Mark player) const { return nameOf(player); }

    Console& console;
    const PlayOptions& options;

private:
    CellNumbers numbers;
};

} // namespace ttt
