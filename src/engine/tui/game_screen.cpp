#include "tui/game_screen.hpp"

#include "io/text.hpp"
#include "play/advice.hpp"
#include "play/move_list.hpp"
#include "tui/board_view.hpp"

#include <utility>

namespace ttt::tui {
namespace {

constexpr std::string_view HOW_TO_MOVE = "Type a number, click, or use the arrow keys and Enter.";

/// From this width on, the score, any message and the keys each fit on one line.
constexpr int WIDE = 64;

std::string numberOf(Cell cell) {
    return notation(StyleName::Grid, cell);
}

std::string inBrackets(Mark mark) {
    return {'(', symbol(mark), ')'};
}

} // namespace

GameScreen::GameScreen(const MatchRules& rules, const TicTacToe& start, bool youPlayX)
    : played(rules, start), yourSeat(youPlayX ? 0 : 1) {
    describePosition(std::string(played.isComputersTurn() ? "" : HOW_TO_MOVE));
}

void GameScreen::handle(Press press) {
    if (isEnterFromHabit(press.key)) {
        return;
    }
    switch (press.key) {
    case Key::Up:
    case Key::Down:
    case Key::Left:
    case Key::Right:
        moveCursor(press.key);
        break;
    case Key::Digit:
        play(Cell::fromIndex(press.digit - 1));
        break;
    case Key::Enter:
        if (game().isOver()) {
            startNewGame();
        } else {
            play(cursor);
        }
        break;
    case Key::Hint:
        showHint();
        break;
    case Key::Undo:
        undo();
        break;
    case Key::NewGame:
        startNewGame();
        break;
    case Key::Escape:
    case Key::Menu:
    case Key::Quit:
        break; // These leave the screen, which is the caller's business.
    }
}

/// The line styles teach a player to follow each digit with Enter. In mid-game that Enter could
/// only fall on the cell just played. After the last move it would clear the result away, so it is
/// dropped there too if the player has shown the habit.
bool GameScreen::isEnterFromHabit(Key key) {
    const bool followsDigit = std::exchange(lastKeyWasDigit, key == Key::Digit);
    if (followsDigit && !game().isOver()) {
        followsDigitsWithEnter = key == Key::Enter;
    }
    return followsDigit && key == Key::Enter && followsDigitsWithEnter;
}

void GameScreen::playComputersMove() {
    const Cell cell = played.playComputersMove();
    describePosition("The computer played " + numberOf(cell) + '.');
}

void GameScreen::moveCursor(Key arrow) {
    Cell next = cursor;
    if (arrow == Key::Up || arrow == Key::Down) {
        next.row += arrow == Key::Up ? -1 : 1;
    } else {
        next.col += arrow == Key::Left ? -1 : 1;
    }
    if (next.isOnBoard() && !game().isOver()) {
        cursor = next;
    }
}

void GameScreen::play(Cell cell) {
    if (game().isOver()) {
        return;
    }
    cursor = cell;
    if (played.play(cell) == MoveResult::Occupied) {
        message = "Cell " + numberOf(cell) + " is taken. Choose a free one.";
    } else {
        describePosition("");
    }
}

void GameScreen::showHint() {
    if (game().isOver()) {
        return;
    }
    const Hint hint = hintFor(game(), played.solver());
    cursor = hint.cell;
    message = hintInWords(hint, game().currentPlayer());
}

void GameScreen::undo() {
    const CellList moves = game().moves();
    if (!played.undo()) {
        message = "There is no move to undo.";
        return;
    }
    cursor = moves[game().moves().size()];
    message = "The move to " + numberOf(cursor) + " is taken back.";
}

void GameScreen::startNewGame() {
    played.newGame();
    cursor = CENTRE;
    message.clear();
}

void GameScreen::describePosition(std::string whileItGoesOn) {
    message =
        game().isOver() ? losingMoveInWords(game(), played.solver()) : std::move(whileItGoesOn);
}

GameScreen::Who GameScreen::whoHolds(Mark mark) const {
    if (played.isComputer(mark)) {
        return Who::Computer;
    }
    return played.seatOf(mark) == yourSeat ? Who::You : Who::Friend;
}

Label GameScreen::scoreOf(std::size_t seat, bool namesLevel) const {
    constexpr std::array<std::string_view, 3> NAMES = {"You", "Friend", "Computer"};
    const Mark mark = played.markOf(seat);
    const Who who = whoHolds(mark);
    std::string name(NAMES[static_cast<std::size_t>(who)]);
    if (who == Who::Computer && namesLevel) {
        name += ", " + std::string(LEVEL_NAMES[static_cast<std::size_t>(played.rules().level)]);
    }
    return {{Span{name + ' ' + inBrackets(mark) + ' ', {inkOf(mark)}},
             Span{std::to_string(played.score().wins[seat]), {.bold = true}}}};
}

std::vector<TextLine> GameScreen::scoreLines(int width) const {
    const bool isWide = width >= WIDE;
    const Label draws{
        {Span{"Draws ", {Ink::Faint}}, Span{std::to_string(played.score().draws), {.bold = true}}}};
    return wrapped({scoreOf(yourSeat, isWide), draws, scoreOf(1 - yourSeat, isWide)},
                   isWide ? 4 : 2, width);
}

std::vector<TextLine> GameScreen::statusLines(int width) const {
    if (game().checkDraw()) {
        return wrapped("It's a draw.", {.bold = true}, width);
    }
    const Mark mark = game().winner().value_or(game().currentPlayer());
    // In the order of Who. The mark takes the place of the `?`.
    constexpr std::array<std::string_view, 3> TURNS = {"Your turn (?)", "Your friend's turn (?)",
                                                       "The computer's turn (?)"};
    constexpr std::array<std::string_view, 3> WINS = {"You (?) win!", "Your friend (?) wins!",
                                                      "The computer (?) wins."};
    const std::string_view form =
        (game().isOver() ? WINS : TURNS)[static_cast<std::size_t>(whoHolds(mark))];
    return wrapped(replaced(form, "(?)", inBrackets(mark)), {inkOf(mark), true}, width);
}

std::vector<TextLine> GameScreen::keyLines(int width) const {
    const Label first = game().isOver() ? keyLabel("Enter", "play again", Press{Key::Enter})
                                        : keyLabel("h", "hint", Press{Key::Hint});
    return wrapped({first, keyLabel("u", "undo", Press{Key::Undo}),
                    keyLabel("n", "new game", Press{Key::NewGame}),
                    keyLabel("m", "menu", Press{Key::Menu}),
                    keyLabel("q", "quit", Press{Key::Quit})},
                   width >= WIDE ? 3 : 2, width);
}

Picture GameScreen::picture(Display display) const {
    // Each text has its rows whatever it says now, so that the board never moves.
    const int textRows = display.width >= WIDE ? 1 : 2;
    const int allText = 3 * textRows + 1; // The score, the message, the keys, and the status.
    const CellSize size = cellSizeWithin(display.height - allText, display.width);
    const int spare = display.height - allText - size.boardHeight();
    const int belowScore = spare >= 1 ? 1 : 0;
    const int belowBoard = spare >= 2 ? 1 : 0;
    const int aboveKeys = spare >= 3 ? 1 : 0;

    const int scoreRow = (spare - belowScore - belowBoard - aboveKeys) / 2;
    const int boardRow = scoreRow + textRows + belowScore;
    const int statusRow = boardRow + size.boardHeight() + belowBoard;
    const int keysRow = statusRow + 1 + textRows + aboveKeys;
    const bool awaitsPerson = !game().isOver() && !played.isComputersTurn();

    Picture picture(display);
    picture.putCentred(scoreRow, scoreLines(display.width));
    drawBoard(picture, boardRow, size, game(), awaitsPerson ? std::optional(cursor) : std::nullopt);
    picture.putCentred(statusRow, statusLines(display.width));
    picture.putCentred(statusRow + 1, wrapped(message, {}, display.width));
    picture.putCentred(keysRow, keyLines(display.width));
    return picture;
}

} // namespace ttt::tui
