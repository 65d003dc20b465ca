#include "game/board.hpp"

namespace ttt {

// Counting is faster than stopping early, since the processor has no branches to guess.
bool holdsLine(const Board& board, const Line& line, Mark mark) {
    int held = 0;
    for (const Cell cell : line) {
        held += board[cell] == symbol(mark) ? 1 : 0;
    }
    return held == 3;
}

bool checkWin(const Board& board, Mark mark) {
    int lines = 0;
    for (const Line& line : LINES) {
        lines += holdsLine(board, line, mark) ? 1 : 0;
    }
    return lines > 0;
}

std::optional<Mark> checkForWinner(const Board& board) {
    if (checkWin(board, Mark::X)) {
        return Mark::X;
    }
    if (checkWin(board, Mark::O)) {
        return Mark::O;
    }
    return std::nullopt;
}

bool isBoardFull(const Board& board) {
    for (const auto& row : board.cells) {
        for (const char cell : row) {
            if (cell == EMPTY) {
                return false;
            }
        }
    }
    return true;
}

CellList cellsHolding(const Board& board, char content) {
    CellList found;
    for (int row = 0; row < ROWS; ++row) {
        for (int col = 0; col < COLS; ++col) {
            if (board.cells[row][col] == content) {
                found.add({row, col});
            }
        }
    }
    return found;
}

std::size_t boardCode(const Board& board) {
    std::size_t code = 0;
    for (const auto& row : board.cells) {
        for (const char cell : row) {
            code *= 3;
            if (cell != EMPTY) {
                code += cell == symbol(Mark::X) ? 1 : 2;
            }
        }
    }
    return code;
}

} // namespace ttt
