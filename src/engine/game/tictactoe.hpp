// One game: the board, whose turn it is, and the moves that led there.
#pragma once

#include "game/board.hpp"

namespace ttt {

enum class MoveResult { Played, GameOver, OffBoard, Occupied };

class TicTacToe {
public:
    TicTacToe() = default;

    /// `position` must be one that a game can reach: see parsePosition.
    explicit TicTacToe(const Board& position);

    const Board& board() const { return grid; }
    Mark currentPlayer() const { return player; }
    std::optional<Mark> winner() const { return wonBy; }
    bool checkDraw() const { return over && !wonBy; }
    bool isOver() const { return over; }

    /// The moves made since the starting position.
    const CellList& moves() const { return history; }

    /// This game as it stood when only `count` of those moves had been made.
    TicTacToe after(std::size_t count) const;

    /// In reading order; none once the game is over.
    CellList legalMoves() const;

    /// Changes nothing unless the result is Played.
    MoveResult play(Cell cell);

    /// Takes back one move. False if there is none.
    bool undo();

private:
    void switchPlayer() { player = opponent(player); }
    void checkForEnd();

    Board grid;
    Mark player = Mark::X;
    std::optional<Mark> wonBy;
    bool over = false;
    CellList history;
};

} // namespace ttt
