// The board, and the rules that can be read off it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace ttt {

constexpr int ROWS = 3;
constexpr int COLS = 3;
constexpr int CELLS = ROWS * COLS;
constexpr char EMPTY = '*';

enum class Mark : char { X = 'X', O = 'O' };

constexpr char symbol(Mark mark) {
    return static_cast<char>(mark);
}

constexpr Mark opponent(Mark mark) {
    return mark == Mark::X ? Mark::O : Mark::X;
}

/// Counted from 0, from the top left.
struct Cell {
    int row = 0;
    int col = 0;

    /// Indexes run from 0 to 8 in reading order.
    static constexpr Cell fromIndex(int index) { return {index / COLS, index % COLS}; }
    constexpr int index() const { return row * COLS + col; }
    constexpr bool isOnBoard() const { return row >= 0 && row < ROWS && col >= 0 && col < COLS; }
    bool operator==(const Cell&) const = default;
};

constexpr Cell CENTRE = {ROWS / 2, COLS / 2};

/// Up to nine cells, with no allocation.
class CellList {
public:
    void add(Cell cell) { cells[count++] = cell; }
    Cell removeLast() { return cells[--count]; }
    std::size_t size() const { return count; }
    bool empty() const { return count == 0; }
    Cell operator[](std::size_t index) const { return cells[index]; }
    Cell back() const { return cells[count - 1]; }
    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + count; }

private:
    std::array<Cell, CELLS> cells{};
    std::size_t count = 0;
};

struct Board {
    char cells[ROWS][COLS] = {{EMPTY, EMPTY, EMPTY}, {EMPTY, EMPTY, EMPTY}, {EMPTY, EMPTY, EMPTY}};

    char& operator[](Cell cell) { return cells[cell.row][cell.col]; }
    char operator[](Cell cell) const { return cells[cell.row][cell.col]; }
    bool operator==(const Board&) const = default;
};

using Line = std::array<Cell, 3>;

constexpr std::array<Line, 8> LINES = {{
    {{{0, 0}, {0, 1}, {0, 2}}},
    {{{1, 0}, {1, 1}, {1, 2}}},
    {{{2, 0}, {2, 1}, {2, 2}}},
    {{{0, 0}, {1, 0}, {2, 0}}},
    {{{0, 1}, {1, 1}, {2, 1}}},
    {{{0, 2}, {1, 2}, {2, 2}}},
    {{{0, 0}, {1, 1}, {2, 2}}},
    {{{0, 2}, {1, 1}, {2, 0}}},
}};

bool holdsLine(const Board& board, const Line& line, Mark mark);
bool checkWin(const Board& board, Mark mark);
std::optional<Mark> checkForWinner(const Board& board);
bool isBoardFull(const Board& board);

/// In reading order.
CellList cellsHolding(const Board& board, char content);

/// The free cells with which `mark` would win, in reading order.
CellList cellsThatCompleteALine(const Board& board, Mark mark);

/// The cells of each complete line, in reading order. A last move can complete two lines at once.
CellList winningCells(const Board& board);

/// The board as a number in base 3, for tables with an entry per board.
constexpr std::size_t BOARD_CODES = 19683;
std::size_t boardCode(const Board& board);

} // namespace ttt
