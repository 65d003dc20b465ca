#include "play/session.hpp"

#include "game/position.hpp"
#include "game/review.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "play/advice.hpp"
#include "play/resume.hpp"

namespace ttt {
namespace {

std::unique_ptr<Style> makeStyle(Console& console, const PlayOptions& options, const Match& match) {
    if (options.style == StyleName::Assignment) {
        return assignmentStyle(console);
    }
    return options.style == StyleName::Grid ? gridStyle(console, options)
                                            : matchStyle(console, options, match);
}

} // namespace

Session::Session(Streams streams, const PlayOptions& chosen)
    : options(chosen), console(std::move(streams), chosen), match(chosen.rules, chosen.start),
      style(makeStyle(console, chosen, match)) {}

bool Session::run() {
    Flow flow = playFirstGame();
    while (flow == Flow::Done && style->playsRounds() && askToPlayAgain()) {
        flow = playGame();
    }
    if (flow == Flow::InputEnded) {
        console.reportUnfinishedGame();
        return false;
    }
    if (options.strict) {
        console.refuseUnusedEntries();
    } else if (flow == Flow::Done) {
        console.noteUnusedEntries();
    }
    style->sayGoodbye();
    return true;
}

Session::Flow Session::playFirstGame() {
    style->greet();
    if (const std::optional<Command> leaving = style->askNames()) {
        return leaving == Command::Quit ? Flow::Quit : Flow::InputEnded;
    }
    return playGame();
}

Session::Flow Session::playGame() {
    showPosition();
    while (!game().isOver()) {
        style->announceTurn(game().currentPlayer());
        if (match.isComputersTurn()) {
            computerTurn();
        } else if (const Flow flow = playerTurn(); flow != Flow::Done) {
            return flow;
        }
        positionIsNews = true;
        showPosition();
    }
    style->announceResult(game().winner());
    if (options.review) {
        showReview();
    }
    return Flow::Done;
}

Session::Flow Session::playerTurn() {
    style->explainTurn(game().currentPlayer());
    while (true) {
        const Answer<Cell> answer = style->takeInput(game());
        if (!answer.command) {
            match.play(answer.value);
            return Flow::Done;
        }
        if (answer.command == Command::Quit) {
            return Flow::Quit;
        }
        if (answer.command == Command::EndOfInput) {
            return Flow::InputEnded;
        }
        if (obey(*answer.command)) {
            return Flow::Done;
        }
    }
}

void Session::computerTurn() {
    const Mark player = game().currentPlayer();
    style->announceComputerMove(player, match.playComputersMove());
}

bool Session::askToPlayAgain() {
    while (const auto entry = console.ask("Play again? (y/n): ")) {
        const std::string word = lowerCase(entry->text);
        const std::optional<Command> command = console.commandIn(entry->text);
        if (word == "y" || word == "yes" || command == Command::New) {
            match.newGame();
            positionIsNews = command.has_value();
            return true;
        }
        if (word == "n" || word == "no" || word == "quit" || command == Command::Quit) {
            return false;
        }
        if (!command || !worksBetweenGames(*command)) {
            console.refuse(entry->text, "Please answer y or n.", [&] {
                return inQuotes(entry->text) + " is not y or n, and the game is over";
            });
        } else if (obey(*command)) { // `undo` has reopened the game.
            positionIsNews = true;
            return true;
        }
    }
    console.closePrompt();
    return false;
}

bool Session::obey(Command command) {
    switch (command) {
    case Command::Help:
        showHelp();
        break;
    case Command::Board:
        style->displayBoard(game());
        break;
    case Command::State:
        showState();
        break;
    case Command::Moves:
        showMoves();
        break;
    case Command::Review:
        showReview();
        break;
    case Command::Hint:
        showHint();
        break;
    case Command::Undo:
        return undo();
    case Command::New:
        match.newGame();
        return true;
    case Command::Quit:
    case Command::EndOfInput:
        break; // The caller stops.
    }
    return false;
}

void Session::showPosition() {
    if (options.listener == Listener::Person) {
        style->displayBoard(game());
    }
    if (options.state && (positionIsNews || game().isOver())) {
        showState();
    }
}

void Session::showMoves() {
    console.say(writeMoveList(options.style, game()), '\n');
    // Off a terminal, a script may take all that we print for the list.
    if (options.onTerminal && game().board() != Board()) {
        console.show("To resume: ", resumingCommand(match, options), '\n');
    }
}

void Session::showHelp() {
    console.say(game().isOver() ? "Enter y to play again, or n to stop." : style->howToMove(),
                " Or enter a command:\n");
    for (const CommandWord& word : COMMAND_WORDS) {
        if (!game().isOver() || worksBetweenGames(word.command)) {
            console.say("  ", word.name, std::string(8 - word.name.size(), ' '), word.summary,
                        '\n');
        }
    }
    if (game().board() != Board()) {
        console.say("To resume this game later, run:\n  ", resumingCommand(match, options), '\n');
    }
}

void Session::showState() {
    console.say(StateLine(game()).text(), '\n');
}

void Session::showReview() {
    const std::vector<ReviewedMove> review = reviewGame(game(), match.solver());
    if (std::ranges::none_of(review, &ReviewedMove::isMistake)) {
        console.say("No move gave away a win or a tie.\n");
    }
    int number = 0;
    for (const ReviewedMove& move : review) {
        ++number;
        if (!move.isMistake()) {
            continue;
        }
        std::vector<std::string> keepers;
        for (const Cell cell : move.keepers) {
            keepers.push_back(notation(options.style, cell));
        }
        console.say("Move ", number, ": ", symbol(move.player), " played ",
                    notation(options.style, move.cell), " and turned a ", outcomeName(move.before),
                    " into a ", outcomeName(move.after), ".\n  ", joined(keepers, " or "),
                    " would have kept the ", outcomeName(move.before), ".\n");
    }
}

void Session::showHint() {
    if (options.isCasual()) {
        console.say(hintInWords(hintFor(game(), match.solver()), game().currentPlayer()), '\n');
        return;
    }
    const Cell best = match.solver().bestMoves(game())[0];
    const Outcome outcome = match.solver().valueOf(game(), best).outcome;
    const std::string_view decided = outcome == Outcome::Win ? "wins" : "loses";
    console.say("Hint: ", notation(options.style, best), ' ',
                outcome == Outcome::Tie ? "ties" : decided, " with best play.\n");
}

bool Session::undo() {
    if (match.undo()) {
        return true;
    }
    console.decline("There is no move to undo.", "there is no move to undo");
    return false;
}

} // namespace ttt
