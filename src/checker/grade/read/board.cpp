#include "grade/read/board.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr std::size_t TAB_STOP = 8;
constexpr std::u32string_view BARS = U"|│┃║¦[](),!:\t";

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
        places.append(isWide(character) ? 1 : 0, U' ');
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
        return alsoItsNumber ? lowerCase(mark) : mark;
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
    // A label may come before the cells, and any text after them.
    const std::u32string all = decoded(trimmed(line), false);
    int bars = 0;
    int loners = 0;
    for (std::size_t at = 0; at < all.size() && bars < 2 && loners < 3; ++at) {
        const auto apart = [&](std::size_t other) {
            return other >= all.size() || all[other] == ' ' || isOneOf(all[other], BARS);
        };
        const bool inWord = isLetter(all[at]) && at + 1 < all.size() && isLetter(all[at + 1]);
        const bool bar = isOneOf(all[at], BARS.substr(0, 6)) || isStray(all[at]);
        bars = inWord ? 0 : bars + (bar ? 1 : 0);
        loners = inWord ? 0 : loners + (!apart(at) && apart(at - 1) && apart(at + 1) ? 1 : 0);
    }
    const bool packed = all.size() == COLS && !hasWord(line);
    const bool listed = contains(line, "', '");
    return bars >= 2 || loners >= 3 || packed || listed;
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
