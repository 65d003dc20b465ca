#include "grade/read/layout_fit.hpp"

#include "io/text.hpp"

#include <map>

namespace ttt {
namespace {

/// Of three rows or three columns.
using Places = std::array<std::size_t, 3>;

constexpr std::size_t MAX_COLUMN_STEP = 16;
constexpr std::size_t MAX_COLUMN_UNEVENNESS = 6;

std::size_t marksOn(const Board& board) {
    return CELLS - cellsHolding(board, EMPTY).size();
}

std::map<char32_t, int> census(const Screen& screen) {
    std::map<char32_t, int> counts;
    for (std::size_t line = 0; line < screen.lines().size(); ++line) {
        for (std::size_t column = 0; column < screen.width(line); ++column) {
            ++counts[screen.at(line, column)];
        }
    }
    return counts;
}

std::u32string possibleMarks(const std::vector<Sample>& samples) {
    // Two moves apart, the same player is prompted in the same words and each has one more mark.
    std::map<char32_t, int> growths;
    for (std::size_t later = 2; later < samples.size(); ++later) {
        auto before = census(*samples[later - 2].screen);
        for (const auto& [character, count] : census(*samples[later].screen)) {
            const int growth = count - before[character];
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

/// Tries every layout that puts some sample's marks where they should be.
class Fitter {
public:
    Fitter(const std::vector<Sample>& given, const std::u32string& alphabet)
        : samples(given), marks(alphabet) {}

    LayoutFit run() {
        constexpr std::size_t TELLING_MARKS = 4;
        std::size_t most = 0;
        for (const Sample& sample : samples) {
            most = std::max(most, marksOn(sample.board));
        }
        for (const Sample& anchor : samples) {
            const bool explained =
                best.samples > 1 && anchor.screen->shows(anchor.board, best.layout);
            if (marksOn(anchor.board) >= std::min(most, TELLING_MARKS) && !explained) {
                search(anchor);
            }
        }
        return best;
    }

private:
    static bool lacks(const Sample& sample, Cell cell) {
        return sample.board[cell] != symbol(Mark::X);
    }

    void search(const Sample& anchor) {
        const Cell pivot =
            std::ranges::max(cellsHolding(anchor.board, symbol(Mark::X)), {}, [&](Cell cell) {
                return std::ranges::count_if(
                    samples, [&](const Sample& other) { return lacks(other, cell); });
            });
        const Screen& screen = *anchor.screen;
        for (std::size_t line = 0; line < screen.lines().size(); ++line) {
            // A line that looks the same without the pivot's mark cannot be the one that draws it.
            const bool scenery = std::ranges::any_of(samples, [&](const Sample& other) {
                return lacks(other, pivot) &&
                       other.screen->lines().size() == screen.lines().size() &&
                       other.screen->lines()[line] == screen.lines()[line];
            });
            for (std::size_t column = 0; !scenery && column < screen.width(line); ++column) {
                if (isOneOf(screen.at(line, column), marks) && !isInAWord(screen, line, column)) {
                    searchAround(anchor, pivot, line, column);
                }
            }
        }
    }

    /// Supposes that the character at `line` and `column` is the X in `pivot`.
    void searchAround(const Sample& anchor, Cell pivot, std::size_t line, std::size_t column) {
        const Screen& screen = *anchor.screen;
        const CellList seconds = cellsHolding(anchor.board, symbol(Mark::O));
        const char32_t mark = screen.at(line, column);
        const std::vector<Places> rows = placesThrough(pivot.row, line, MAX_LINE_STEP, 1);
        for (const Places& columns :
             placesThrough(pivot.col, column, MAX_COLUMN_STEP, MAX_COLUMN_UNEVENNESS)) {
            for (const auto& [top, middle, bottom] : rows) {
                BoardLayout layout{
                    {0, middle - top, bottom - top}, columns, {mark, mark == 'O' ? U'X' : U'O'}};
                if (!seconds.empty()) {
                    layout.marks[1] = screen.cellAt(top, layout, seconds[0]);
                }
                if (layout.marks[1] != mark && isOneOf(layout.marks[1], marks) &&
                    screen.showsAt(top, anchor.board, layout)) {
                    measure(layout);
                }
            }
        }
    }

    void measure(const BoardLayout& layout) {
        LayoutFit fit{layout};
        std::vector<const Screen*> used; // Text that never changes is no board.
        for (const Sample& sample : samples) {
            const auto same = [&](const Screen* other) { return *other == *sample.screen; };
            if (sample.screen->shows(sample.board, layout) && std::ranges::none_of(used, same)) {
                used.push_back(sample.screen);
                ++fit.samples;
                fit.leadingSamples += &sample == &samples[fit.leadingSamples] ? 1 : 0;
                fit.marks += marksOn(sample.board);
            }
        }
        best = fit.marks > best.marks ? fit : best;
    }

    const std::vector<Sample>& samples;
    const std::u32string& marks;
    LayoutFit best;
};

} // namespace

LayoutFit fitLayout(const std::vector<Sample>& samples, const Symmetry& typedAs) {
    const std::u32string marks = possibleMarks(samples);
    LayoutFit best;
    for (const Symmetry& symmetry : Symmetry::all()) {
        std::vector<Sample> turned = samples;
        for (std::size_t at = 0; at < samples.size(); ++at) {
            for (int index = 0; index < CELLS; ++index) {
                const Cell cell = Cell::fromIndex(index);
                turned[at].board[symmetry.drawn(typedAs.typed(cell))] = samples[at].board[cell];
            }
        }
        if (const LayoutFit fit = Fitter(turned, marks).run(); fit.marks > best.marks) {
            best = fit;
            best.symmetry = symmetry;
        }
        if (best.samples == samples.size()) {
            break;
        }
    }
    return best;
}

} // namespace ttt
