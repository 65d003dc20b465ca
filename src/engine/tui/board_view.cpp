#include "tui/board_view.hpp"

#include "io/text.hpp"

namespace ttt::tui {
namespace {

using LargeMark = std::array<std::string_view, LARGE_MARK_HEIGHT>;

// clang-format off
constexpr LargeMark UNICODE_X = {"▀█▄ ▄█▀",
                                 "  ███  ",
                                 "▄█▀ ▀█▄"};
constexpr LargeMark UNICODE_O = {"▄█▀▀▀█▄",
                                 "██   ██",
                                 "▀█▄▄▄█▀"};
constexpr LargeMark ASCII_X   = {"XX   XX",
                                 "  XXX  ",
                                 "XX   XX"};
constexpr LargeMark ASCII_O   = {" OOOOO ",
                                 "OO   OO",
                                 " OOOOO "};
// clang-format on

struct Frame {
    std::array<std::string_view, 4> corners; ///< In reading order.
    std::string_view across;
    std::string_view down;
};

constexpr Frame UNICODE_CURSOR = {{"┏", "┓", "┗", "┛"}, "━", "┃"};
constexpr Frame ASCII_CURSOR = {{".", ".", "'", "'"}, "-", ":"};
constexpr Frame UNICODE_WIN = {{"╔", "╗", "╚", "╝"}, "═", "║"};
constexpr Frame ASCII_WIN = {{"#", "#", "#", "#"}, "#", "#"};

struct CellState {
    Cell cell;
    char content = EMPTY;
    bool hasCursor = false;
    bool isLastMove = false;
    bool isInWinningLine = false;
    Look look;
};

std::string repeated(std::string_view part, int count) {
    std::string text;
    for (int made = 0; made < count; ++made) {
        text += part;
    }
    return text;
}

CellState stateOf(Cell cell, const TicTacToe& game, std::optional<Cell> cursor) {
    CellState state{.cell = cell,
                    .content = game.board()[cell],
                    .hasCursor = cell == cursor,
                    .isLastMove = !game.moves().empty() && game.moves().back() == cell,
                    .isInWinningLine = isOneOf(cell, winningCells(game.board()))};
    if (state.content == EMPTY) {
        state.look = state.hasCursor ? Look{.bold = true} : Look{Ink::Faint};
    } else if (game.winner() && !state.isInWinningLine) {
        state.look = {Ink::Faint};
    } else {
        state.look = {inkOf(static_cast<Mark>(state.content)), true};
    }
    return state;
}

/// Three columns: a free cell's number, a mark, or the last move as `(X)`.
std::string labelOf(const CellState& state) {
    if (state.content == EMPTY) {
        return {' ', static_cast<char>('1' + state.cell.index()), ' '};
    }
    return state.isLastMove ? std::string{'(', state.content, ')'}
                            : std::string{' ', state.content, ' '};
}

void drawFrame(Picture& picture, Area area, const Frame& frame, Look look) {
    const std::string edge = repeated(frame.across, area.width - 2);
    const int bottom = area.top + area.height - 1;
    const auto [topLeft, topRight, bottomLeft, bottomRight] = frame.corners;
    picture.put(area.top, area.left,
                Span{std::string(topLeft).append(edge).append(topRight), look});
    picture.put(bottom, area.left,
                Span{std::string(bottomLeft).append(edge).append(bottomRight), look});
    for (int row = area.top + 1; row < bottom; ++row) {
        picture.put(row, area.left, Span{std::string(frame.down), look});
        picture.put(row, area.left + area.width - 1, Span{std::string(frame.down), look});
    }
}

/// One line has no room for a frame, so the cursor is `> 5 <` and a winning cell `[ X ]`.
void drawSmallCell(Picture& picture, Area area, const CellState& state) {
    Span span{' ' + labelOf(state) + ' ', state.look};
    if (state.isInWinningLine || state.hasCursor) {
        span.text.front() = state.hasCursor ? '>' : '[';
        span.text.back() = state.hasCursor ? '<' : ']';
        span.look.reversed = true;
    }
    picture.put(area.top, area.left, span);
}

void drawFramedCell(Picture& picture, Area area, const CellState& state) {
    const bool unicode = picture.display.hasUnicode;
    if (state.isInWinningLine) {
        drawFrame(picture, area, unicode ? UNICODE_WIN : ASCII_WIN, state.look);
    } else if (state.hasCursor) {
        drawFrame(picture, area, unicode ? UNICODE_CURSOR : ASCII_CURSOR, {.bold = true});
    }
    if (state.content == EMPTY || area.height < LARGE_CELL.height) {
        picture.put(area.top + area.height / 2, area.left + area.width / 2 - 1,
                    Span{labelOf(state), state.look});
        return;
    }
    drawLargeMark(picture, area.top + 1, area.left + (area.width - LARGE_MARK_WIDTH) / 2,
                  static_cast<Mark>(state.content), state.look);
    if (state.isLastMove) {
        const Look look{state.isInWinningLine ? state.look.ink : Ink::Faint};
        picture.put(area.top + area.height - 1, area.left + 1, Span{"last move", look});
    }
}

void drawRules(Picture& picture, int top, int left, CellSize size) {
    const Display& display = picture.display;
    const std::string blank(static_cast<std::size_t>(size.width), ' ');
    const std::string bar = repeated(display.either("─", "-"), size.width);
    const std::string cells = joined(std::vector(COLS, blank), display.either("│", "|"));
    const std::string rule = joined(std::vector(COLS, bar), display.either("┼", "+"));
    for (int row = 0; row < size.boardHeight(); ++row) {
        const bool isRule = row % (size.height + 1) == size.height;
        picture.put(top + row, left, Span{isRule ? rule : cells, {Ink::Faint}});
    }
}

} // namespace

CellSize cellSizeWithin(int height, int width) {
    for (const CellSize size : {LARGE_CELL, MEDIUM_CELL}) {
        if (size.boardHeight() <= height && size.boardWidth() <= width) {
            return size;
        }
    }
    return SMALL_CELL;
}

Ink inkOf(Mark mark) {
    return mark == Mark::X ? Ink::OfX : Ink::OfO;
}

void drawBoard(Picture& picture, int top, CellSize size, const TicTacToe& game,
               std::optional<Cell> cursor) {
    const int left = (picture.display.width - size.boardWidth()) / 2;
    drawRules(picture, top, left, size);
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const Area area{.top = top + cell.row * (size.height + 1),
                        .left = left + cell.col * (size.width + 1),
                        .height = size.height,
                        .width = size.width};
        if (size.height == SMALL_CELL.height) {
            drawSmallCell(picture, area, stateOf(cell, game, cursor));
        } else {
            drawFramedCell(picture, area, stateOf(cell, game, cursor));
        }
        picture.makeClickable(area, {Key::Digit, index + 1});
    }
}

void drawLargeMark(Picture& picture, int top, int left, Mark mark, Look look) {
    const LargeMark& unicode = mark == Mark::X ? UNICODE_X : UNICODE_O;
    const LargeMark& ascii = mark == Mark::X ? ASCII_X : ASCII_O;
    for (const std::string_view line : picture.display.hasUnicode ? unicode : ascii) {
        picture.put(top++, left, Span{std::string(line), look});
    }
}

} // namespace ttt::tui
