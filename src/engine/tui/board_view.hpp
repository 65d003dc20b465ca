// The board on the screen, in the largest of three sizes that fits.
#pragma once

#include "game/tictactoe.hpp"
#include "tui/picture.hpp"

namespace ttt::tui {

struct CellSize {
    int height;
    int width;

    /// A rule of one line or one column stands between two cells.
    int boardHeight() const { return ROWS * height + ROWS - 1; }
    int boardWidth() const { return COLS * width + COLS - 1; }
};

constexpr CellSize LARGE_CELL{5, 11};
constexpr CellSize MEDIUM_CELL{3, 7};
constexpr CellSize SMALL_CELL{1, 5};

CellSize cellSizeWithin(int height, int width);

Ink inkOf(Mark mark);

/// Centres the board, from row `top` down. The cursor, the last move and a winning line each have a
/// shape of their own, so that none depends on colour.
void drawBoard(Picture& picture, int top, CellSize size, const TicTacToe& game,
               std::optional<Cell> cursor);

constexpr int LARGE_MARK_HEIGHT = 3;
constexpr int LARGE_MARK_WIDTH = 7;

void drawLargeMark(Picture& picture, int top, int left, Mark mark, Look look);

} // namespace ttt::tui
