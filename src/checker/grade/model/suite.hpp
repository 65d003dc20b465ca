// The games to play, generated from the rules. X stands for whoever moves first.
#pragma once

#include "game/tictactoe.hpp"
#include "result/winning_line.hpp"

#include <vector>

namespace ttt {

using Series = std::vector<TicTacToe>;

/// With the probe games: each line completed by each of its cells, for each player and again on the
/// ninth move; each line with each other cell empty; two lines at once; the 16 tied boards; and
/// each three cells that are not a line, held alone by each player. The shortest games come first.
Series defaultSuite();

/// The fewest games that pass through every position.
Series coveringGames();

/// Two tied games with no symmetry and different openings, to learn a program's ways from.
Series probeGames();

/// The shortest game in which `mark` completes `line` with `cell`.
TicTacToe shortestWin(Mark mark, const Line& line, Cell cell);

TicTacToe withMove(TicTacToe game, Cell cell);

/// True if some way of playing on ends in a win.
bool canStillBeWon(TicTacToe game);

} // namespace ttt
