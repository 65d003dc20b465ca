#include "grade/model/finishes.hpp"

namespace ttt {

FinishSet finishesOf(const TicTacToe& game, Mark computer) {
    // Each line has two places in the set, for our win and for the computer's. These two follow.
    constexpr std::size_t TIED = 2 * LINES.size();
    constexpr std::size_t WON_ON_NINTH_MOVE = TIED + 1;

    FinishSet finishes;
    const std::optional<Mark> winner = game.winner();
    if (game.moves().size() == CELLS) {
        return finishes.set(winner ? WON_ON_NINTH_MOVE : TIED);
    }
    if (!winner) {
        return finishes;
    }
    const std::size_t side = winner == computer ? 1 : 0;
    for (std::size_t line = 0; line < LINES.size(); ++line) {
        finishes[2 * line + side] = holdsLine(game.board(), LINES[line], *winner);
    }
    return finishes;
}

} // namespace ttt
