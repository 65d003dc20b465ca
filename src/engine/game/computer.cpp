#include "game/computer.hpp"

namespace ttt {

CellList Computer::candidates(const TicTacToe& game, Level level) {
    if (level == Level::Perfect) {
        return search.bestMoves(game);
    }
    if (level == Level::Medium && !game.isOver()) {
        for (const Mark mark : {game.currentPlayer(), opponent(game.currentPlayer())}) {
            if (const CellList urgent = cellsThatCompleteALine(game.board(), mark);
                !urgent.empty()) {
                return urgent;
            }
        }
    }
    return game.legalMoves();
}

Cell Computer::chooseMove(const TicTacToe& game, Level level) {
    const CellList moves = candidates(game, level);
    // The standard fixes the generator's output but not that of its distributions, so a seed
    // gives the same game everywhere only with a plain remainder.
    return moves[random() % moves.size()];
}

} // namespace ttt
