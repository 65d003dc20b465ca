#include "grade/model/endings.hpp"

namespace ttt {

EndingSet endingsOf(const TicTacToe& game, Mark computer) {
    EndingSet endings;
    const std::optional<Mark> winner = game.winner();
    if (game.moves().size() == CELLS) {
        return endings.set(ENDINGS - (winner ? 1 : 2));
    }
    for (std::size_t line = 0; winner && line < LINES.size(); ++line) {
        endings[2 * line + (winner == computer ? 1 : 0)] =
            holdsLine(game.board(), LINES[line], *winner);
    }
    return endings;
}

} // namespace ttt
