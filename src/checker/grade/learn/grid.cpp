#include "grade/learn/grid.hpp"

#include "base/text.hpp"

#include <map>

namespace ttt {
namespace {

/// Two first moves may fail to show. A fault may refuse one cell, as in last-cell-refused.c, and
/// another may hold the computer's first move.
constexpr std::size_t LEAST_AGREEMENTS = CELLS - 2;

/// By line, and then by entry: the first column that has a symbol after that entry and no other.
using OwnPlaces = std::map<std::size_t, std::map<int, std::size_t>>;

template <typename Value>
std::optional<Value> commonest(const std::vector<Value>& values) {
    const auto top = std::ranges::max_element(
        values, {}, [&](const Value& value) { return std::ranges::count(values, value); });
    return top == values.end() ? std::nullopt : std::optional(*top);
}

/// The computer's mark, if it has one: a symbol that most boards have once, or twice if it opened
/// the game. A cell's number is on most boards once too, so the symbol must either move from cell
/// to cell or be the usual rival of our mark.
char32_t replyMarkOn(const std::vector<std::u32string>& boards, char32_t ownMark) {
    std::map<char32_t, std::size_t> boardsWith;
    std::map<char32_t, std::set<std::size_t>> cellsWith;
    for (const std::u32string& board : boards) {
        for (std::size_t cell = 0; cell < board.size(); ++cell) {
            const bool isFirst = board.find(board[cell]) == cell;
            if (isFirst && std::ranges::count(board, board[cell]) <= 2) {
                ++boardsWith[board[cell]];
            }
            cellsWith[board[cell]].insert(cell);
        }
    }
    for (const auto& [mark, count] : boardsWith) {
        const bool isNoLabel = cellsWith[mark].size() > 1 || mark == usualRivalOf(ownMark);
        const bool isOnMostBoards = count * 2 > boards.size();
        if (mark > ' ' && mark != ownMark && isOnMostBoards && isNoLabel) {
            return mark;
        }
    }
    return UNKNOWN_SYMBOL;
}

/// False if an empty cell does not always look the same. The places are then not those of cells.
bool learnBlanks(BoardLayout& layout, const std::vector<std::u32string>& boards) {
    for (std::size_t cell = 0; cell < CELLS; ++cell) {
        std::vector<char32_t> seen;
        for (const std::u32string& board : boards) {
            if (!isOneOf(board[cell], layout.marks)) {
                seen.push_back(board[cell]);
            }
        }
        // A cell that only ever shows marks may be cell 0 of a computer whose mark is a zero.
        const char32_t ifNeverEmpty = layout.marks[1] == '0' ? U'0' : UNKNOWN_SYMBOL;
        layout.blanks[cell] = commonest(seen).value_or(ifNeverEmpty);
        if (std::ranges::count(seen, layout.blanks[cell]) < std::ssize(seen)) {
            return false;
        }
    }
    return true;
}

/// Screens may differ in height, through a message above the board or below it.
enum class LevelAt { FirstLine, LastLine };

/// The nine screens, one over the other.
class Stack {
public:
    Stack(const Lines& texts, Cut chosen, LevelAt level) : cut(chosen) {
        std::size_t height = 0;
        for (const std::string& text : texts) {
            height = std::max(height, screens.emplace_back(text, cut).lines().size());
        }
        for (const Screen& screen : screens) {
            shifts.push_back(level == LevelAt::LastLine ? height - screen.lines().size() : 0);
        }
    }

    std::vector<Grid> grids() const {
        std::vector<Grid> found;
        for (const auto& [mark, places] : ownPlaces()) {
            for (const Symmetry& symmetry : Symmetry::all()) {
                for (const auto& [top, columns] : places) {
                    if (const std::optional<Grid> grid = gridAt(top, places, mark, symmetry)) {
                        found.push_back(*grid);
                    }
                }
            }
        }
        return found;
    }

private:
    const Screen& screenOf(int entry) const { return screens[static_cast<std::size_t>(entry)]; }
    std::size_t shiftOf(int entry) const { return shifts[static_cast<std::size_t>(entry)]; }

    char32_t at(int entry, std::size_t line, std::size_t column) const {
        return line < shiftOf(entry) ? U' ' : screenOf(entry).at(line - shiftOf(entry), column);
    }

    int holdersOf(char32_t mark, std::size_t line, std::size_t column) const {
        int holders = 0;
        for (int entry = 0; entry < CELLS; ++entry) {
            holders += at(entry, line, column) == mark ? 1 : 0;
        }
        return holders;
    }

    std::map<char32_t, OwnPlaces> ownPlaces() const {
        std::map<char32_t, OwnPlaces> places;
        for (int entry = 0; entry < CELLS; ++entry) {
            for (std::size_t own = 0; own < screenOf(entry).lines().size(); ++own) {
                const std::size_t line = own + shiftOf(entry);
                const std::u32string& row = screenOf(entry).places(own);
                for (std::size_t column = 0; column < row.size(); ++column) {
                    if (row[column] > ' ' && holdersOf(row[column], line, column) == 1) {
                        places[row[column]][line].try_emplace(entry, column);
                    }
                }
            }
        }
        return places;
    }

    /// The lines and the columns of a board whose first row is on the line `top`. A row is the next
    /// line on which two or more entries have their own place, and all of them belong in that row.
    static std::optional<BoardLayout> shapeAt(std::size_t top, const OwnPlaces& places,
                                              const Symmetry& symmetry) {
        BoardLayout layout;
        std::array<std::vector<std::size_t>, COLS> columns;
        auto line = places.find(top);
        for (int row = 0; row < ROWS; ++row, ++line) {
            const auto isInRow = [&](const auto& place) {
                return symmetry.drawn(Cell::fromIndex(place.first)).row == row;
            };
            line = std::find_if(line, places.end(), [&](const auto& other) {
                return other.second.size() > 1 && std::ranges::all_of(other.second, isInRow);
            });
            const std::size_t farthest = top + static_cast<std::size_t>(row) * MAX_LINE_STEP;
            if (line == places.end() || line->first > farthest) {
                return std::nullopt;
            }
            layout.lines[static_cast<std::size_t>(row)] = line->first - top;
            for (const auto& [entry, column] : line->second) {
                const int col = symmetry.drawn(Cell::fromIndex(entry)).col;
                columns[static_cast<std::size_t>(col)].push_back(column);
            }
        }
        std::ranges::transform(columns, layout.columns.begin(),
                               [](const auto& seen) { return commonest(seen).value_or(0); });
        const auto& [left, middle, right] = layout.columns;
        return left < middle && middle < right ? std::optional(layout) : std::nullopt;
    }

    std::optional<Grid> gridAt(std::size_t top, const OwnPlaces& places, char32_t mark,
                               const Symmetry& symmetry) const {
        std::optional<BoardLayout> layout = shapeAt(top, places, symmetry);
        if (!layout) {
            return std::nullopt;
        }
        std::vector<std::u32string> boards; // Those with the mark where this grid expects it.
        for (int entry = 0; entry < CELLS; ++entry) {
            const Screen& screen = screenOf(entry);
            const Cell cell = symmetry.drawn(Cell::fromIndex(entry));
            const std::size_t ownTop = top - shiftOf(entry);
            if (top >= shiftOf(entry) && screen.cellAt(ownTop, *layout, cell) == mark) {
                boards.push_back(screen.cellsAt(ownTop, *layout));
                narrowFrame(*layout, screen, ownTop);
            }
        }
        if (boards.size() < LEAST_AGREEMENTS) {
            return std::nullopt;
        }
        layout->cut = cut;
        layout->marks = {mark, replyMarkOn(boards, mark)};
        return learnBlanks(*layout, boards) ? std::optional(Grid{*layout, symmetry}) : std::nullopt;
    }

    Cut cut;
    std::vector<Screen> screens;
    std::vector<std::size_t> shifts; ///< How many lines each screen is moved down.
};

} // namespace

std::vector<Grid> findGrids(const Lines& screens) {
    std::vector<Grid> grids;
    for (const Cut cut : {Cut::Columns, Cut::Bars, Cut::Spaces, Cut::Widths}) {
        for (const LevelAt level : {LevelAt::FirstLine, LevelAt::LastLine}) {
            std::ranges::copy_if(Stack(screens, cut, level).grids(), std::back_inserter(grids),
                                 [&](const Grid& grid) { return !isOneOf(grid, grids); });
        }
    }
    return grids;
}

char32_t usualRivalOf(char32_t mark) {
    switch (mark) {
    case U'O':
        return U'X';
    case U'x':
        return U'o';
    case U'o':
        return U'x';
    default:
        return U'O';
    }
}

void narrowFrame(BoardLayout& layout, const Screen& screen, std::size_t top) {
    for (const std::size_t line : layout.lines) {
        for (std::size_t at = 0; layout.columns[0] + at <= layout.columns.back(); ++at) {
            const std::size_t column = layout.columns[0] + at;
            const char32_t drawn = screen.at(top + line, column);
            if (at == layout.frame.size()) {
                const bool isCell = isOneOf(column, layout.columns);
                layout.frame += isCell ? UNKNOWN_SYMBOL : drawn;
            } else if (layout.frame[at] != drawn) {
                layout.frame[at] = UNKNOWN_SYMBOL;
            }
        }
    }
}

} // namespace ttt
