#include "game/board.hpp"

namespace ttt {

bool holdsLine(const Board& board, const Line& line, Mark mark) {
    for (const Cell cell : line) {
        if (board[cell] != symbol(mark)) {
            return false;
        }
    }
    return true;
}

bool checkWin(const Board& board, Mark mark) {
    for (const Line& line : LINES) {
        if (holdsLine(board, line, mark)) {
            return true;
        }
    }
    return false;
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

CellList cellsThatCompleteALine(const Board& board, Mark mark) {
    CellList found;
    for (const Cell cell : cellsHolding(board, EMPTY)) {
        Board next = board;
        next[cell] = symbol(mark);
        if (checkWin(next, mark)) {
            found.add(cell);
        }
    }
    return found;
}

CellList winningCells(const Board& board) {
    constexpr char IN_A_LINE = '!';
    Board marked;
    for (const Line& line : LINES) {
        if (holdsLine(board, line, Mark::X) || holdsLine(board, line, Mark::O)) {
            for (const Cell cell : line) {
                marked[cell] = IN_A_LINE;
            }
        }
    }
    return cellsHolding(marked, IN_A_LINE);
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
