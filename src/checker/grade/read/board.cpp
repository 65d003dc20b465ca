#include "grade/read/board.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr std::size_t TAB_STOP = 8;
constexpr std::u32string_view BARS = U"|│┃║¦[](),!:\t";

/// Those of BARS that a sentence is unlikely to have.
constexpr std::u32string_view WALLS = U"|│┃║¦[";

/// The emoji and the forms of East Asian scripts.
bool isWide(char32_t character) {
    return character >= 0x1F300 || (character >= 0x2B1B && character < 0xD7A4) ||
           character == U'❌';
}

std::u32string decoded(std::string_view line, bool expandTabs) {
    std::u32string characters;
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        if (character == '\t' && expandTabs) {
            characters.append(TAB_STOP - characters.size() % TAB_STOP, U' ');
        } else if (character != 0xFE0F) { // It only picks the look of an emoji.
            characters += character;
        }
    }
    return characters;
}

/// Each field becomes three places: its first character, its last, and its divider.
std::u32string fieldsOf(std::u32string_view line, std::u32string_view dividers) {
    constexpr std::u32string_view PADDING = U" _'\"";
    std::u32string places;
    while (!line.empty()) {
        const std::u32string_view field = line.substr(0, line.find_first_of(dividers));
        const std::size_t first = field.find_first_not_of(PADDING);
        places += first == std::u32string_view::npos
                      ? std::u32string(U"  ")
                      : std::u32string{field[first], field[field.find_last_not_of(PADDING)]};
        places += field.size() < line.size() ? line[field.size()] : U' ';
        line.remove_prefix(std::min(field.size() + 1, line.size()));
    }
    return places;
}

std::u32string placesOf(std::string_view line, Cut cut) {
    if (cut == Cut::Bars || cut == Cut::Spaces) {
        return fieldsOf(decoded(line, false), cut == Cut::Bars ? BARS : U" ");
    }
    if (cut == Cut::Columns) {
        return decoded(line, true);
    }
    std::u32string places;
    for (const char32_t character : decoded(line, true)) {
        places += character;
        if (isWide(character)) {
            places += U' ';
        }
    }
    return places;
}

bool isAlphanumeric(char32_t character) {
    return character < 0x80 && std::isalnum(static_cast<int>(character)) != 0;
}

std::optional<char> contentOf(char32_t drawn, Cell cell, const BoardLayout& layout) {
    if (isOneOf(drawn, layout.marks)) {
        const bool alsoItsNumber = drawn == layout.blanks[static_cast<std::size_t>(cell.index())];
        const char mark = symbol(drawn == layout.marks[0] ? Mark::X : Mark::O);
        return alsoItsNumber ? markOrEmpty(mark) : mark;
    }
    const bool labelled =
        isAlphanumeric(drawn) && std::ranges::any_of(layout.blanks, isAlphanumeric);
    return labelled || isOneOf(drawn, layout.blanks) ? std::optional(EMPTY) : std::nullopt;
}

/// Three letters in a row that are not all marks.
bool hasWord(std::string_view line) {
    std::size_t run = 0;
    bool plain = false;
    for (const char32_t character : decoded(line, false)) {
        run = isLetter(character) ? run + 1 : 0;
        plain = run > 0 && (plain || !isOneOf(smallLetter(character), std::u32string_view(U"xo")));
        if (run >= 3 && plain) {
            return true;
        }
    }
    return false;
}

/// True for two walls, as in "X |   | O", or three characters that stand alone, as in "X . O", with
/// no word between them. A label may come before the cells, and any text after them.
bool hasRunOfCells(std::u32string_view line) {
    const auto isGap = [&](std::size_t at) {
        return at >= line.size() || line[at] == ' ' || isOneOf(line[at], BARS);
    };
    int walls = 0;
    int loners = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool inWord = isLetter(line[at]) && at + 1 < line.size() && isLetter(line[at + 1]);
        if (inWord) {
            walls = 0;
            loners = 0;
            continue;
        }
        if (isOneOf(line[at], WALLS) || isStray(line[at])) {
            ++walls;
        }
        if (!isGap(at) && (at == 0 || isGap(at - 1)) && isGap(at + 1)) {
            ++loners;
        }
        if (walls == COLS - 1 || loners == COLS) {
            return true;
        }
    }
    return false;
}

} // namespace

Screen::Screen(std::string_view output, Cut cut) {
    for (std::size_t blanks = 0; !output.empty();) {
        const std::string_view line = takeLine(output);
        blanks = line.empty() ? blanks + 1 : 0;
        if (blanks <= MAX_LINE_STEP) { // Some programs clear the screen with line feeds.
            text.push_back(line);
            grid.push_back(placesOf(line, cut));
        }
    }
}

std::u32string Screen::cellsAt(std::size_t top, const BoardLayout& layout) const {
    std::u32string cells;
    for (int index = 0; index < CELLS; ++index) {
        cells += cellAt(top, layout, Cell::fromIndex(index));
    }
    return cells;
}

char markOrEmpty(char mark) {
    return lowerCase(mark);
}

bool isMarkOrEmpty(char drawn) {
    return drawn == markOrEmpty(symbol(Mark::X)) || drawn == markOrEmpty(symbol(Mark::O));
}

bool mayBe(const Board& drawn, const Board& board) {
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const bool mayBeEmpty = board[cell] == EMPTY && isMarkOrEmpty(drawn[cell]);
        if (drawn[cell] != board[cell] && drawn[cell] != markOrEmpty(board[cell]) && !mayBeEmpty) {
            return false;
        }
    }
    return true;
}

Board withMarksSwapped(Board drawn) {
    for (int index = 0; index < CELLS; ++index) {
        char& cell = drawn[Cell::fromIndex(index)];
        if (cell == EMPTY) {
            continue;
        }
        const bool isX = cell == symbol(Mark::X) || cell == markOrEmpty(symbol(Mark::X));
        const char other = symbol(isX ? Mark::O : Mark::X);
        cell = isMarkOrEmpty(cell) ? markOrEmpty(other) : other;
    }
    return drawn;
}

std::optional<Board> boardAt(const Screen& screen, std::size_t top, const BoardLayout& layout) {
    if (top + layout.lines.back() >= screen.lines().size()) {
        return std::nullopt;
    }
    Board board;
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const auto content = contentOf(screen.cellAt(top, layout, cell), cell, layout);
        if (!content) {
            return std::nullopt;
        }
        board[cell] = *content;
    }
    for (const std::size_t line : layout.lines) {
        for (std::size_t at = 0; at < layout.frame.size(); ++at) {
            const char32_t drawn = screen.at(top + line, layout.columns[0] + at);
            if (layout.frame[at] != 0 && layout.frame[at] != drawn) {
                return std::nullopt;
            }
        }
    }
    return board;
}

bool mayShowBoard(std::string_view output, const BoardLayout& layout) {
    const Screen screen(output, layout.cut);
    for (std::size_t top = 0; top < screen.lines().size(); ++top) {
        if (boardAt(screen, top, layout)) {
            return true;
        }
    }
    return hasAnyBoard(output);
}

bool looksLikeRow(std::string_view line) {
    const std::u32string all = decoded(trimmed(line), false);
    const bool isPacked = all.size() == COLS && !hasWord(line); // As in "XO.".
    const bool isPythonList = contains(line, "', '");           // As in "['X', '', 'O']".
    return isPacked || isPythonList || hasRunOfCells(all);
}

bool hasAnyBoard(std::string_view output) {
    int rows = 0;
    while (!output.empty() && rows < ROWS) {
        const std::string_view line = takeLine(output);
        if (looksLikeRow(line)) {
            ++rows;
        } else if (hasWord(line)) {
            rows = 0;
        }
    }
    return rows == ROWS;
}

} // namespace ttt
