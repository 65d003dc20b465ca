#include "grade/model/finishes.hpp"

namespace ttt {

FinishSet finishesOf(const TicTacToe& game, Mark computer) {
    FinishSet finishes;
    const std::optional<Mark> winner = game.winner();
    if (game.moves().size() == CELLS) {
        return finishes.set(FINISHES - (winner ? 1 : 2));
    }
    for (std::size_t line = 0; winner && line < LINES.size(); ++line) {
        finishes[2 * line + (winner == computer ? 1 : 0)] =
            holdsLine(game.board(), LINES[line], *winner);
    }
    return finishes;
}

} // namespace ttt
