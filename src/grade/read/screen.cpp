#include "grade/read/screen.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

constexpr std::size_t TAB_STOP = 8;

} // namespace

Screen::Screen(std::string_view output) {
    std::size_t blanks = 0;
    for (std::string_view line : splitLines(output)) {
        blanks = line.empty() ? blanks + 1 : 0;
        if (blanks > MAX_LINE_STEP) { // Some programs clear the screen with line feeds.
            continue;
        }
        text.emplace_back(line);
        std::u32string& cells = grid.emplace_back();
        while (!line.empty()) {
            const char32_t character = takeCharacter(line);
            if (character == '\t') {
                cells.append(TAB_STOP - cells.size() % TAB_STOP, U' ');
            } else if (character != 0xFE0F) { // It only picks the look of an emoji.
                cells += character;
            }
        }
    }
}

std::vector<std::size_t> Screen::find(const Board& board, const BoardLayout& layout) const {
    std::vector<std::size_t> tops;
    for (std::size_t top = 0; top + layout.lines.back() < grid.size(); ++top) {
        if (showsAt(top, board, layout)) {
            tops.push_back(top);
        }
    }
    return tops;
}

bool Screen::showsAt(std::size_t top, const Board& board, const BoardLayout& layout) const {
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const char32_t drawn = cellAt(top, layout, cell);
        if (board[cell] != EMPTY) {
            if (drawn != layout.marks[board[cell] == symbol(Mark::X) ? 0 : 1]) {
                return false;
            }
        } else if (isOneOf(drawn, layout.marks) && !(index == 0 && drawn == '0')) {
            return false; // A zero in the first cell may be its number.
        }
    }
    return true;
}

bool Screen::roughlyShows(const Board& board, const BoardLayout& layout) const {
    const auto rowMatches = [&](std::size_t top, int row) {
        std::u32string wanted;
        for (const char cell : board.cells[row]) {
            wanted.append(cell == EMPTY ? 0 : 1, layout.marks[cell == symbol(Mark::X) ? 0 : 1]);
        }
        std::u32string drawn = grid[top + layout.lines[static_cast<std::size_t>(row)]];
        std::erase_if(drawn, [&](char32_t letter) { return !isOneOf(letter, layout.marks); });
        return drawn == wanted;
    };
    for (std::size_t top = 0; top + layout.lines.back() < grid.size(); ++top) {
        if (showsAt(top, board, layout) ||
            (rowMatches(top, 0) && rowMatches(top, 1) && rowMatches(top, 2))) {
            return true;
        }
    }
    return false;
}

} // namespace ttt
