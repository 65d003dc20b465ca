#include "game/hint.hpp"

namespace ttt {
namespace {

Board withMark(Board board, Cell cell, Mark mark) {
    board[cell] = symbol(mark);
    return board;
}

/// A threat is a free cell that would complete a line.
bool canMakeTwoThreats(const Board& board, Mark mark) {
    for (const Cell cell : cellsHolding(board, EMPTY)) {
        if (cellsThatCompleteALine(withMark(board, cell, mark), mark).size() >= 2) {
            return true;
        }
    }
    return false;
}

Hint::Reason reasonFor(const TicTacToe& game, Cell cell, Outcome outcome) {
    const Mark player = game.currentPlayer();
    const Mark other = opponent(player);
    const Board after = withMark(game.board(), cell, player);
    const std::size_t threats = cellsThatCompleteALine(after, player).size();

    if (checkWin(after, player)) {
        return Hint::Reason::Wins;
    }
    const bool winsByTwoThreats = threats >= 2 && outcome == Outcome::Win;
    if (checkWin(withMark(game.board(), cell, other), other)) {
        return winsByTwoThreats ? Hint::Reason::BlocksAndMakesTwoThreats : Hint::Reason::Blocks;
    }
    if (outcome == Outcome::Win) {
        return winsByTwoThreats ? Hint::Reason::MakesTwoThreats : Hint::Reason::ForcesAWin;
    }
    if (outcome == Outcome::Loss) {
        return Hint::Reason::HoldsOut;
    }
    if (canMakeTwoThreats(game.board(), other) && !canMakeTwoThreats(after, other)) {
        return Hint::Reason::PreventsTwoThreats;
    }
    if (cell == CENTRE) {
        return Hint::Reason::TakesTheCentre;
    }
    return threats > 0 ? Hint::Reason::MakesAThreat : Hint::Reason::KeepsTheDraw;
}

} // namespace

Hint hintFor(const TicTacToe& game, Solver& solver) {
    std::optional<Hint> best;
    for (const Cell cell : solver.bestMoves(game)) {
        const Outcome outcome = solver.valueOf(game, cell).outcome;
        const Hint hint{cell, reasonFor(game, cell, outcome), outcome};
        if (!best || hint.reason < best->reason) {
            best = hint;
        }
    }
    return *best;
}

} // namespace ttt
