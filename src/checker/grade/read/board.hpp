// Reading the boards on a screen.
#pragma once

#include "grade/model/dialect.hpp"

namespace ttt {

/// The most lines from one row of a board to the next.
constexpr std::size_t MAX_LINE_STEP = 8;

/// What a program printed in one turn, cut into places. A place is a column, or under Cut::Bars and
/// Cut::Spaces a part of a field, so that a cell keeps its place when the one before it grows.
class Screen {
public:
    Screen(std::string_view output, Cut cut);

    const std::vector<std::string_view>& lines() const { return text; }
    const std::u32string& places(std::size_t line) const { return grid[line]; }

    /// A space beyond the end of a line.
    char32_t at(std::size_t line, std::size_t column) const {
        return line < grid.size() && column < grid[line].size() ? grid[line][column] : U' ';
    }

    char32_t cellAt(std::size_t top, const BoardLayout& layout, Cell cell) const {
        return at(top + layout.lines[static_cast<std::size_t>(cell.row)],
                  layout.columns[static_cast<std::size_t>(cell.col)]);
    }

    /// In reading order.
    std::u32string cellsAt(std::size_t top, const BoardLayout& layout) const;

private:
    std::vector<std::string_view> text; ///< Points into the output.
    std::vector<std::u32string> grid;
};

/// A cell of a board that was read from a screen holds X, O or EMPTY, or else this: a mark that may
/// also be an empty cell. zero-is-cell-and-mark.c draws O as a zero and numbers its cells from 0,
/// so the first cell of the row "0 1 2" is `markOrEmpty('O')`. It is kept as the mark's small
/// letter.
char markOrEmpty(char mark);
bool isMarkOrEmpty(char drawn);

/// True if `drawn`, which was read from a screen, may be a picture of `board`.
bool mayBe(const Board& drawn, const Board& board);

Board withMarksSwapped(Board drawn);

/// The board whose first row is on this line, if there is one. X is the layout's first mark, and a
/// cell may be a markOrEmpty.
std::optional<Board> boardAt(const Screen& screen, std::size_t top, const BoardLayout& layout);

/// True if it has the board, perhaps as three blank lines, or anything that could be one.
bool mayShowBoard(std::string_view output, const BoardLayout& layout);

/// True if it has three rows of cells in any form, such as a key with numbers.
bool hasAnyBoard(std::string_view output);

/// True if this line could be such a row.
bool looksLikeRow(std::string_view line);

} // namespace ttt
