#include "grade/learn/player_marks.hpp"

#include "grade/learn/grid.hpp"

namespace ttt {
namespace {

/// What an empty board shows is no mark. The exception is a zero, which may be both the mark O and
/// the number of one cell, as in zero-is-cell-and-mark.c.
bool mayBeMark(char32_t drawn, const BoardLayout& layout) {
    if (drawn <= ' ' || drawn == layout.marks[0]) {
        return false;
    }
    const auto blanks = std::ranges::count(layout.blanks, drawn);
    return blanks == 0 || (blanks == 1 && drawn == '0');
}

/// True if these cells show the board. The second mark is taken from them, if it is not yet known.
bool matchCells(const std::u32string& cells, const Board& board, BoardLayout& layout) {
    const CellList seconds = cellsHolding(board, symbol(Mark::O));
    char32_t second = layout.marks[1];
    if (second == UNKNOWN_SYMBOL && !seconds.empty()) {
        second = cells[static_cast<std::size_t>(seconds[0].index())];
        if (!mayBeMark(second, layout)) {
            return false;
        }
    }
    for (std::size_t index = 0; index < CELLS; ++index) {
        const char content = board[Cell::fromIndex(static_cast<int>(index))];
        const char32_t mark = content == symbol(Mark::X) ? layout.marks[0] : second;
        if (cells[index] != (content == EMPTY ? layout.blanks[index] : mark)) {
            return false;
        }
    }
    layout.marks[1] = second;
    return true;
}

} // namespace

std::size_t learnFromSamples(BoardLayout& layout, const std::vector<Sample>& samples) {
    std::size_t shown = 0;
    for (const auto& [output, board] : samples) {
        const Screen screen(output, layout.cut);
        for (std::size_t top = 0; top + layout.lines.back() < screen.lines().size(); ++top) {
            if (matchCells(screen.cellsAt(top, layout), board, layout)) {
                narrowFrame(layout, screen, top);
                ++shown;
                break;
            }
        }
    }
    return shown;
}

} // namespace ttt
