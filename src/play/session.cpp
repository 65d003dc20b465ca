#include "play/session.hpp"

#include "game/position.hpp"
#include "io/text.hpp"

namespace ttt {
namespace {

std::unique_ptr<Style> makeStyle(Console& console, const PlayOptions& options,
                                 const Seating& seating) {
    if (options.style == StyleName::Assignment) {
        return assignmentStyle(console);
    }
    return options.style == StyleName::Grid ? gridStyle(console, options)
                                            : matchStyle(console, options, seating);
}

} // namespace

Session::Session(Streams streams, const PlayOptions& chosen)
    : options(chosen), console(std::move(streams), chosen),
      style(makeStyle(console, chosen, seating)), game(chosen.start), computer(chosen.seed) {}

bool Session::run() {
    Flow flow = style->greet() ? playGame() : Flow::InputEnded;
    while (flow == Flow::Continue && style->playAgain()) {
        seating.swapped ^= options.alternate;
        game = TicTacToe();
        flow = playGame();
    }
    if (flow == Flow::InputEnded) {
        console.reportUnfinishedGame();
        return false;
    }
    if (flow == Flow::Continue) {
        console.noteUnusedEntries();
    }
    style->sayGoodbye();
    return true;
}

Session::Flow Session::playGame() {
    while (true) {
        if (!options.quiet) {
            style->displayBoard(game);
        }
        if (game.isOver()) {
            style->announceResult(game.winner());
            return Flow::Continue;
        }
        style->announceTurn(game.currentPlayer());
        if (isComputer(game.currentPlayer())) {
            computerTurn();
        } else if (const Flow flow = playerTurn(); flow != Flow::Continue) {
            return flow;
        }
    }
}

Session::Flow Session::playerTurn() {
    style->explainTurn(game.currentPlayer());
    while (true) {
        const Answer<Cell> answer = style->takeInput(game);
        if (!answer.command) {
            game.play(answer.value);
            return Flow::Continue;
        }
        if (const auto flow = obey(*answer.command)) {
            return *flow;
        }
    }
}

void Session::computerTurn() {
    const Cell cell = computer.chooseMove(game, options.level);
    style->announceComputerMove(game.currentPlayer(), cell);
    game.play(cell);
}

std::optional<Session::Flow> Session::obey(Command command) {
    switch (command) {
    case Command::Help:
        showHelp();
        break;
    case Command::Board:
        style->displayBoard(game);
        break;
    case Command::State:
        console.say(StateLine(game).text(), '\n');
        break;
    case Command::Moves:
        console.say(writeMoveList(options.style, game), '\n');
        break;
    case Command::Hint:
        showHint();
        break;
    case Command::Undo:
        if (undo()) {
            return Flow::Continue;
        }
        console.say("There is no move to undo.\n");
        break;
    case Command::New:
        game = TicTacToe();
        return Flow::Continue;
    case Command::Quit:
        return Flow::Quit;
    case Command::EndOfInput:
        return Flow::InputEnded;
    }
    return std::nullopt;
}

void Session::showHelp() {
    console.say(style->howToMove(), " Or enter a command:\n");
    for (const CommandWord& word : COMMAND_WORDS) {
        console.say("  ", word.name, std::string(7 - word.name.size(), ' '), word.summary, '\n');
    }
}

void Session::showHint() {
    const Cell best = computer.solver().bestMoves(game)[0];
    const Outcome outcome = computer.solver().valueOf(game, best).outcome;
    const std::string_view decided = outcome == Outcome::Win ? "wins" : "loses";
    console.say("Hint: ", notation(options.style, best), ' ',
                outcome == Outcome::Tie ? "ties" : decided, " with best play.\n");
}

bool Session::undo() {
    TicTacToe earlier = game;
    while (earlier.undo()) {
        if (!isComputer(earlier.currentPlayer())) {
            game = earlier;
            return true;
        }
    }
    return false;
}

bool Session::isComputer(Mark player) const {
    return seating.seatOf(player) == 0 ? options.computerPlaysX : options.computerPlaysO;
}

} // namespace ttt
