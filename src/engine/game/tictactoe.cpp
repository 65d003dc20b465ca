#include "game/tictactoe.hpp"

namespace ttt {

TicTacToe::TicTacToe(const Board& position) : grid(position) {
    if (cellsHolding(grid, symbol(Mark::X)).size() > cellsHolding(grid, symbol(Mark::O)).size()) {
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
    wonBy.reset();
    over = false;
    switchPlayer();
    return true;
}

void TicTacToe::checkForEnd() {
    wonBy = checkForWinner(grid);
    over = wonBy.has_value() || isBoardFull(grid);
}

} // namespace ttt
