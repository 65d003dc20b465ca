#include "game/tictactoe.hpp"

namespace ttt {

TicTacToe::TicTacToe(const Board& position)
    : grid(position), marks(CELLS - static_cast<int>(cellsHolding(position, EMPTY).size())) {
    if (marks % 2 == 1) {
        switchPlayer();
    }
    checkForEnd();
}

TicTacToe TicTacToe::after(std::size_t count) const {
    TicTacToe earlier = *this;
    while (earlier.history.size() > count) {
        earlier.undo();
    }
    return earlier;
}

CellList TicTacToe::legalMoves() const {
    return over ? CellList{} : cellsHolding(grid, EMPTY);
}

MoveResult TicTacToe::play(Cell cell) {
    if (over) {
        return MoveResult::GameOver;
    }
    if (!cell.isOnBoard()) {
        return MoveResult::OffBoard;
    }
    if (grid[cell] != EMPTY) {
        return MoveResult::Occupied;
    }
    grid[cell] = symbol(player);
    ++marks;
    history.add(cell);
    checkForEnd();
    switchPlayer();
    return MoveResult::Played;
}

bool TicTacToe::undo() {
    if (history.empty()) {
        return false;
    }
    grid[history.removeLast()] = EMPTY;
    --marks;
    wonBy.reset();
    over = false;
    switchPlayer();
    return true;
}

void TicTacToe::checkForEnd() {
    constexpr int SHORTEST_GAME = 5; // Before that, nobody has three marks.
    if (marks >= SHORTEST_GAME) {
        wonBy = checkForWinner(grid);
        over = wonBy.has_value() || isBoardFull(grid);
    }
}

} // namespace ttt
