#include "play/numbered_style.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {

void NumberedStyle::greet() {
    const bool personPlays = !options.rules.computerPlaysX || !options.rules.computerPlaysO;
    if (!options.isCasual() || !personPlays) {
        return;
    }
    const std::string tui = visible(asShellWord(options.calledAs)) + " tui";
    console.show(console.paint()(color::DIM, "For a full-screen game, run: " + tui), '\n');
    if (options.commands) {
        std::string names = "Commands:";
        for (const CommandWord& word : COMMAND_WORDS) {
            names.append(" ").append(word.name);
        }
        console.show(console.paint()(color::DIM, names), '\n');
    }
}

void NumberedStyle::displayBoard(const TicTacToe& game) {
    console.say(ruledBoard(game, numbers, options));
}

Answer<Cell> NumberedStyle::takeInput(const TicTacToe& game) {
    const Mark player = game.currentPlayer();
    const std::string prompt =
        console.paint()(markColor(symbol(player)), addressOf(player)) + ", choose a cell (1-9): ";
    while (true) {
        const auto number =
            console.askNumber(prompt, CELL_FIELD, "There is no such cell. Choose from 1 to 9.",
                              "That is not a whole number. Choose from 1 to 9.");
        if (!number) {
            continue;
        }
        if (number->command) {
            return {.command = number->command};
        }
        const Cell cell = Cell::fromIndex(number->value - 1);
        const std::string typed = notation(options.style, cell);
        if (console.personTypedAPair()) { // The second number would be the other person's move.
            console.refuse(typed, "A move is one number here. " + std::string(howToMove()),
                           [] { return "a move is one number, not a row and a column"; });
        } else if (game.board()[cell] != EMPTY) {
            console.refuse(typed, "Cell " + typed + " is taken. Choose a free one.",
                           [&] { return whyTaken(options.style, cell); });
        } else {
            return {cell};
        }
    }
}

void NumberedStyle::announceComputerMove(Mark player, Cell cell) {
    const std::string mover = std::string("The computer (") + symbol(player) + ')';
    console.show(console.paint()(markColor(symbol(player)), mover), " plays ",
                 notation(options.style, cell), ".\n");
}

void NumberedStyle::announceResult(std::optional<Mark> winner) {
    console.say(winner ? console.paint()(markColor(symbol(*winner)), nameOf(*winner) + " wins!")
                       : console.paint()(color::BOLD, "It's a draw!"),
                '\n');
}

std::string_view NumberedStyle::howToMove() const {
    return "Enter a cell from 1 (top left) to 9 (bottom right).";
}

} // namespace ttt
