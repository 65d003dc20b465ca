#include "game/review.hpp"

namespace ttt {

std::vector<ReviewedMove> reviewGame(const TicTacToe& game, Solver& solver) {
    std::vector<ReviewedMove> review;
    TicTacToe position = game.after(0);
    for (const Cell cell : game.moves()) {
        const auto outcomeOf = [&](Cell move) { return solver.valueOf(position, move).outcome; };
        ReviewedMove move{position.currentPlayer(), cell, outcomeOf(solver.bestMoves(position)[0]),
                          outcomeOf(cell)};
        for (const Cell other : position.legalMoves()) {
            if (outcomeOf(other) == move.before) {
                move.keepers.add(other);
            }
        }
        review.push_back(move);
        position.play(cell);
    }
    return review;
}

} // namespace ttt
