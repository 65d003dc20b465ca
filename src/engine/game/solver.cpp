#include "game/solver.hpp"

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

CellList Solver::bestMoves(TicTacToe game) {
    return solve(game).bestMoves;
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

const Solver::Solution& Solver::solve(TicTacToe& game) {
    const std::size_t code = boardCode(game.board());
    if (const auto known = solutions.find(code); known != solutions.end()) {
        return known->second;
    }
    Solution best;
    for (const Cell move : game.legalMoves()) {
        const MoveValue value = search(game, move);
        if (best.bestMoves.empty() || rank(value) > rank(best.value)) {
            best = {value, {}};
        }
        if (rank(value) == rank(best.value)) {
            best.bestMoves.add(move);
        }
    }
    return solutions[code] = best;
}

} // namespace ttt
