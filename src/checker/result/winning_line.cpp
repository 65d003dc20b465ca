#include "result/winning_line.hpp"

#include <algorithm>
#include <cassert>

namespace ttt {

const Line& winningLine(const TicTacToe& game) {
    assert(game.winner());
    return *std::ranges::find_if(LINES, [&](const Line& line) {
        return holdsLine(game.board(), line, game.winner().value_or(Mark::X));
    });
}

} // namespace ttt
