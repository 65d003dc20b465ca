// The second half of the experiment: playing on, to see who makes the second move and which of the
// grids is the board. `guess` says how the moves are typed, and has no layout yet.
#pragma once

#include "grade/learn/grid.hpp"
#include "grade/model/game_record.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// `guess`, with the board where this grid has it.
Dialect withGrid(Dialect guess, const Grid& grid);

/// Plays `game` without its ninth move, since many programs hang at a full board.
GameRecord playProbe(Runs& runs, const Dialect& dialect, const TicTacToe& game);

/// With the grid that shows the most positions of a game for two. None if no grid shows any.
std::optional<Dialect> dialectForTwo(Runs& runs, const Dialect& guess,
                                     const std::vector<Grid>& grids);

/// With the grid under which the referee follows the most moves, if it follows enough.
std::optional<Dialect> dialectAgainstComputer(Runs& runs, const Dialect& guess,
                                              const std::vector<Grid>& grids);

} // namespace ttt
