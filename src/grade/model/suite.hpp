// The games to play, generated from the rules. X stands for whoever moves first.
#pragma once

#include "game/tictactoe.hpp"

#include <vector>

namespace ttt {

/// Finished games with one purpose.
using Series = std::vector<TicTacToe>;

struct Suite {
    Series wins;      ///< Two shortest wins on each line, for each player.
    Series lateWins;  ///< Each line completed on the ninth move, then a double win.
    Series ties;      ///< Each of the 16 tied boards.
    Series triples;   ///< Each player holds, alone, each three cells that are not a line.
    Series positions; ///< If thorough: the fewest games that pass through every position.
};

Suite makeSuite(bool thorough);

/// The `wins` of the suite.
Series shortestWins();

/// Two tied games with no symmetry and different openings, to learn a program's ways from.
Series probeGames();

/// The position after the first `moves` moves.
TicTacToe positionAfter(TicTacToe game, std::size_t moves);

/// True if some way of playing on ends in a win.
bool canStillBeWon(TicTacToe game);

} // namespace ttt
