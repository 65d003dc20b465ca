#include "grade/read/layout_fit.hpp"

#include "base/text.hpp"
#include "grade/read/board.hpp"

#include <map>

namespace ttt {
namespace {

/// Of three rows or three columns.
using Places = std::array<std::size_t, 3>;

constexpr std::size_t MAX_COLUMN_STEP = 16;
constexpr std::size_t MAX_COLUMN_UNEVENNESS = 6;

/// With fewer marks than this, many places on a screen fit by chance.
constexpr std::size_t TELLING_MARKS = 4;

struct View {
    Screen screen;
    Board board;
};

std::size_t marksOn(const Board& board) {
    return CELLS - cellsHolding(board, EMPTY).size();
}

std::u32string possibleMarks(const std::vector<View>& views) {
    // Two moves apart, the same player is prompted in the same words and each has one more mark.
    std::map<char32_t, int> growths;
    for (std::size_t later = 2; later < views.size(); ++later) {
        std::map<char32_t, int> change;
        for (const auto& [index, sign] : {std::pair(later, 1), std::pair(later - 2, -1)}) {
            for (std::size_t line = 0; line < views[index].screen.lines().size(); ++line) {
                for (const char32_t character : views[index].screen.places(line)) {
                    change[character] += sign;
                }
            }
        }
        for (const auto& [character, growth] : change) {
            growths[character] += growth == 1 || growth == 2 ? 1 : 0;
        }
    }
    std::u32string marks = U"XOxo0";
    for (const auto& [character, times] : growths) {
        marks.append(times >= 2 && character > ' ' ? 1 : 0, character);
    }
    return marks;
}

/// A mark may touch other marks, but it is not one of the letters of a word.
bool isInAWord(const Screen& screen, std::size_t line, std::size_t column) {
    const auto inWord = [&](std::size_t at) {
        const char32_t letter = screen.at(line, at);
        return letter >= 'a' && letter <= 'z' && letter != 'x' && letter != 'o';
    };
    return inWord(column) && (inWord(column - 1) || inWord(column + 1));
}

/// Every three places of which the one at `index` is `place`, the most evenly spaced first.
std::vector<Places> placesThrough(int index, std::size_t place, std::size_t maxStep,
                                  std::size_t maxUnevenness) {
    std::vector<Places> found;
    const auto add = [&](std::size_t firstStep, std::size_t secondStep) {
        const Places offsets = {0, firstStep, firstStep + secondStep};
        if (const std::size_t offset = offsets[static_cast<std::size_t>(index)]; offset <= place) {
            const std::size_t start = place - offset;
            found.push_back({start, start + offsets[1], start + offsets[2]});
        }
    };
    for (std::size_t extra = 0; extra <= maxUnevenness; ++extra) {
        for (std::size_t step = 1; step <= maxStep; ++step) {
            add(step, step + extra);
            if (extra > 0) {
                add(step + extra, step);
            }
        }
    }
    return found;
}

/// True if the marks are where they should be, and each empty cell looks as it has before.
bool fitsAt(const View& view, std::size_t top, const BoardLayout& layout) {
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const char32_t drawn = view.screen.cellAt(top, layout, cell);
        const char32_t blank = layout.blanks[static_cast<std::size_t>(index)];
        const bool ownNumber = index == 0 && drawn == '0';
        if (view.board[cell] != EMPTY
                ? drawn != layout.marks[view.board[cell] == symbol(Mark::X) ? 0 : 1]
                : (isOneOf(drawn, layout.marks) && !ownNumber) || (blank != 0 && drawn != blank)) {
            return false;
        }
    }
    return top + layout.lines.back() < view.screen.lines().size();
}

void learnBlanksAndFrame(const View& view, std::size_t top, BoardLayout& layout) {
    for (const Cell cell : cellsHolding(view.board, EMPTY)) {
        layout.blanks[static_cast<std::size_t>(cell.index())] =
            view.screen.cellAt(top, layout, cell);
    }
    for (const std::size_t line : layout.lines) {
        for (std::size_t at = 0; layout.columns[0] + at <= layout.columns.back(); ++at) {
            const char32_t drawn = view.screen.at(top + line, layout.columns[0] + at);
            if (at == layout.frame.size()) {
                layout.frame += isOneOf(layout.columns[0] + at, layout.columns) ? 0 : drawn;
            }
            layout.frame[at] = layout.frame[at] == drawn ? drawn : 0;
        }
    }
}

/// Tries every layout that puts some view's marks where they should be.
class Fitter {
public:
    Fitter(const std::vector<View>& given, const std::u32string& alphabet)
        : views(given), marks(alphabet) {}

    LayoutFit run() {
        std::size_t most = 0;
        for (const View& view : views) {
            most = std::max(most, marksOn(view.board));
        }
        for (const View& anchor : views) {
            if (marksOn(anchor.board) >= std::min(most, TELLING_MARKS) &&
                best.samples < views.size()) {
                search(anchor);
            }
        }
        return best;
    }

private:
    static bool lacks(const View& view, Cell cell) { return view.board[cell] != symbol(Mark::X); }

    void search(const View& anchor) {
        const Cell pivot =
            std::ranges::max(cellsHolding(anchor.board, symbol(Mark::X)), {}, [&](Cell cell) {
                return std::ranges::count_if(views,
                                             [&](const View& other) { return lacks(other, cell); });
            });
        const Screen& screen = anchor.screen;
        for (std::size_t line = 0; line < screen.lines().size(); ++line) {
            // A line that looks the same without the pivot's mark cannot be the one that draws it.
            const bool scenery = std::ranges::any_of(views, [&](const View& other) {
                return lacks(other, pivot) &&
                       other.screen.lines().size() == screen.lines().size() &&
                       other.screen.lines()[line] == screen.lines()[line];
            });
            for (std::size_t column = 0; !scenery && column < screen.places(line).size();
                 ++column) {
                if (isOneOf(screen.at(line, column), marks) && !isInAWord(screen, line, column)) {
                    searchAround(anchor, pivot, line, column);
                }
            }
        }
    }

    /// Supposes that the character at `line` and `column` is the X in `pivot`.
    void searchAround(const View& anchor, Cell pivot, std::size_t line, std::size_t column) {
        const CellList seconds = cellsHolding(anchor.board, symbol(Mark::O));
        const char32_t mark = anchor.screen.at(line, column);
        const std::vector<Places> rows = placesThrough(pivot.row, line, MAX_LINE_STEP, 1);
        BoardLayout layout;
        for (const Places& columns :
             placesThrough(pivot.col, column, MAX_COLUMN_STEP, MAX_COLUMN_UNEVENNESS)) {
            for (const auto& [top, middle, bottom] : rows) {
                layout.lines = {0, middle - top, bottom - top};
                layout.columns = columns;
                const char32_t usual = mark == 'O' ? U'X' : U'O';
                layout.marks = {
                    mark, seconds.empty() ? usual : anchor.screen.cellAt(top, layout, seconds[0])};
                if (layout.marks[1] != mark && fitsAt(anchor, top, layout) &&
                    isOneOf(layout.marks[1], marks)) {
                    measure(anchor, top, layout);
                }
            }
        }
    }

    void measure(const View& anchor, std::size_t anchorTop, const BoardLayout& layout) {
        LayoutFit fit{layout};
        learnBlanksAndFrame(anchor, anchorTop, fit.layout);
        std::vector<const Screen*> used; // Text that never changes is no board.
        for (const View& view : views) {
            const auto same = [&](const Screen* other) {
                return other->lines() == view.screen.lines();
            };
            std::size_t top = 0;
            while (top < view.screen.lines().size() && !fitsAt(view, top, fit.layout)) {
                ++top;
            }
            if (top < view.screen.lines().size() && std::ranges::none_of(used, same)) {
                learnBlanksAndFrame(view, top, fit.layout);
                used.push_back(&view.screen);
                ++fit.samples;
                fit.leadingSamples += &view == &views[fit.leadingSamples] ? 1 : 0;
                fit.marks += marksOn(view.board);
            }
        }
        best = fit.marks > best.marks ? fit : best;
    }

    const std::vector<View>& views;
    const std::u32string& marks;
    LayoutFit best;
};

} // namespace

LayoutFit fitLayout(const std::vector<Sample>& samples, const Symmetry& typedAs) {
    LayoutFit best;
    std::u32string marks;
    for (const Cut cut : {Cut::Columns, Cut::Bars, Cut::Spaces, Cut::Widths}) {
        if (cut == Cut::Widths &&
            std::ranges::none_of(samples, hasWideCharacters, &Sample::output)) {
            break;
        }
        std::vector<View> views;
        std::ranges::transform(samples, std::back_inserter(views), [&](const Sample& sample) {
            return View{{sample.output, cut}, {}};
        });
        marks = marks.empty() ? possibleMarks(views) : marks;
        for (const Symmetry& symmetry : Symmetry::all()) {
            for (std::size_t at = 0; at < samples.size(); ++at) {
                for (int index = 0; index < CELLS; ++index) {
                    const Cell cell = Cell::fromIndex(index);
                    views[at].board[symmetry.drawn(typedAs.typed(cell))] = samples[at].board[cell];
                }
            }
            if (const LayoutFit fit = Fitter(views, marks).run(); fit.marks > best.marks) {
                best = fit;
                best.symmetry = symmetry;
                best.layout.cut = cut;
            }
            if (best.samples == samples.size()) {
                return best;
            }
        }
    }
    return best;
}

} // namespace ttt
