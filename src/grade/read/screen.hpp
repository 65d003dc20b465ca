// What a program printed in one turn, and finding a board in it.
#pragma once

#include "game/board.hpp"
#include "grade/read/vocabulary.hpp"

#include <span>

namespace ttt {

/// The characters drawn for the first and the second player.
using Marks = std::array<char32_t, 2>;

/// The most lines from one row of a board to the next.
constexpr std::size_t MAX_LINE_STEP = 8;

/// Where a program draws its nine cells. The first row may be on any line.
struct BoardLayout {
    std::array<std::size_t, ROWS> lines{}; ///< Counted from the first row.
    std::array<std::size_t, COLS> columns{};
    Marks marks{};

    BoardLayout withMarksSwapped() const { return {lines, columns, {marks[1], marks[0]}}; }
};

class Screen {
public:
    /// `output` must be free of escape codes.
    explicit Screen(std::string_view output);

    const std::vector<std::string>& lines() const { return text; }

    /// A space beyond the end of a line. Tabs are expanded.
    char32_t at(std::size_t line, std::size_t column) const {
        return line < grid.size() && column < grid[line].size() ? grid[line][column] : U' ';
    }

    std::size_t width(std::size_t line) const { return grid[line].size(); }

    char32_t cellAt(std::size_t top, const BoardLayout& layout, Cell cell) const {
        return at(top + layout.lines[static_cast<std::size_t>(cell.row)],
                  layout.columns[static_cast<std::size_t>(cell.col)]);
    }

    bool showsAt(std::size_t top, const Board& board, const BoardLayout& layout) const;

    /// The top line of each drawing of `board`.
    std::vector<std::size_t> find(const Board& board, const BoardLayout& layout) const;
    bool shows(const Board& board, const BoardLayout& layout) const {
        return !find(board, layout).empty();
    }

    /// As `shows`, but allowing for rows that shift as they fill.
    bool roughlyShows(const Board& board, const BoardLayout& layout) const;

    bool operator==(const Screen& other) const { return text == other.text; }

private:
    std::vector<std::string> text;
    std::vector<std::u32string> grid;
};

} // namespace ttt
