#include "game/solver.hpp"

#include <bit>

namespace ttt {
namespace {

/// Higher is better: a quick win, a slow win, a tie, a slow loss, a quick loss.
int rank(MoveValue value) {
    return static_cast<int>(value.outcome) * (CELLS + 1 - value.movesToEnd);
}

} // namespace

std::string_view outcomeName(Outcome outcome) {
    if (outcome == Outcome::Tie) {
        return "tie";
    }
    return outcome == Outcome::Win ? "win" : "loss";
}

MoveValue Solver::valueOf(TicTacToe game, Cell move) {
    return search(game, move);
}

CellList Solver::bestMoves(const TicTacToe& game) {
    TicTacToe scratch = game;
    CellList moves;
    for (unsigned bits = solve(scratch).bestMoves; bits != 0; bits &= bits - 1) {
        moves.add(Cell::fromIndex(std::countr_zero(bits)));
    }
    return moves;
}

MoveValue Solver::search(TicTacToe& game, Cell move) {
    game.play(move);
    MoveValue value{game.winner() ? Outcome::Win : Outcome::Tie, 1};
    if (!game.isOver()) {
        const MoveValue reply = solve(game).value;
        value.outcome = static_cast<Outcome>(-static_cast<int>(reply.outcome));
        value.movesToEnd = static_cast<std::int8_t>(reply.movesToEnd + 1);
    }
    game.undo();
    return value;
}

Solver::Solution Solver::solve(TicTacToe& game) {
    solutions.resize(BOARD_CODES);
    Solution& best = solutions[boardCode(game.board())];
    if (best.value.movesToEnd != 0) {
        return best;
    }
    for (const Cell move : game.legalMoves()) {
        const MoveValue value = search(game, move);
        if (best.bestMoves == 0 || rank(value) > rank(best.value)) {
            best = {value, 0};
        }
        if (rank(value) == rank(best.value)) {
            best.bestMoves |= static_cast<std::uint16_t>(1U << move.index());
        }
    }
    return best;
}

} // namespace ttt
