#include "game/position.hpp"

#include "io/text.hpp"

namespace ttt {
namespace {

std::string_view statusName(const TicTacToe& game) {
    if (const auto winner = game.winner()) {
        return winner == Mark::X ? "x-wins" : "o-wins";
    }
    if (game.checkDraw()) {
        return "tie";
    }
    return game.currentPlayer() == Mark::X ? "x-to-move" : "o-to-move";
}

std::optional<char> cellContent(char letter) {
    if (letter == 'X' || letter == 'x') {
        return symbol(Mark::X);
    }
    if (letter == 'O' || letter == 'o') {
        return symbol(Mark::O);
    }
    if (std::string_view("*.-_").find(letter) != std::string_view::npos) {
        return EMPTY;
    }
    return std::nullopt;
}

std::string_view readCells(std::string_view text, Board& board) {
    constexpr std::string_view WRONG_SHAPE = "a board is three rows of three cells";
    int count = 0;
    char previous = '/';
    for (const char letter : text) {
        if (letter == '/') {
            if (previous == '/' || count % COLS != 0 || count == CELLS) {
                return WRONG_SHAPE;
            }
        } else if (const auto content = cellContent(letter)) {
            if (count == CELLS) {
                return WRONG_SHAPE;
            }
            board[Cell::fromIndex(count++)] = *content;
        } else {
            return "a cell is X, O, or one of * . - _ when empty";
        }
        previous = letter;
    }
    return count == CELLS ? "" : WRONG_SHAPE;
}

std::string_view whyUnreachable(const Board& board) {
    const std::size_t xs = cellsHolding(board, symbol(Mark::X)).size();
    const std::size_t os = cellsHolding(board, symbol(Mark::O)).size();
    const bool xWon = checkWin(board, Mark::X);
    const bool oWon = checkWin(board, Mark::O);
    if (os > xs) {
        return "O has more marks than X, but X moves first";
    }
    if (xs > os + 1) {
        return "X has too many marks for players who take turns";
    }
    if (xWon && oWon) {
        return "both players have three in a line";
    }
    if (xWon && xs == os) {
        return "O has moved after X won";
    }
    if (oWon && xs > os) {
        return "X has moved after O won";
    }
    return "";
}

std::string_view whyWrongStatus(std::string_view status, const TicTacToe& game) {
    if (!isStatus(status)) {
        return "the status is one of x-to-move, o-to-move, x-wins, o-wins and tie";
    }
    return matchesWord(status, statusName(game)) ? "" : "the status contradicts the board";
}

} // namespace

bool isStatus(std::string_view word) {
    constexpr std::string_view STATUSES[] = {"x-to-move", "o-to-move", "x-wins", "o-wins", "tie"};
    return isOneOf(lowerCase(word), STATUSES);
}

StateLine::StateLine(const TicTacToe& game) {
    for (const auto& row : game.board().cells) {
        for (const char cell : row) {
            letters[length++] = cell;
        }
        letters[length++] = '/';
    }
    letters[length - 1] = ' ';
    length += statusName(game).copy(&letters[length], letters.size() - length);
}

ParsedPosition parsePosition(std::string_view text) {
    const std::vector<std::string_view> words = splitWords(text);
    Board board;
    std::string_view error = readCells(words.empty() ? "" : words[0], board);
    if (error.empty()) {
        error = whyUnreachable(board);
    }
    if (error.empty() && words.size() > 1) {
        error = words.size() == 2 ? whyWrongStatus(words[1], TicTacToe(board))
                                  : "only a status may follow the board";
    }
    return {error.empty() ? TicTacToe(board) : TicTacToe(), error};
}

} // namespace ttt
