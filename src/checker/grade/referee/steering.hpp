// Choosing our moves against the computer: toward each ending in turn, and never the same game
// twice.
#pragma once

#include "game/solver.hpp"
#include "grade/model/finishes.hpp"
#include "grade/read/observation.hpp"

#include <map>

namespace ttt {

class Steering {
public:
    /// Gives the same move until the next call of `learn`.
    Cell choose(const TicTacToe& game, unsigned seed);

    /// Must be called with each game, in the order of play. Moves on to the next goal.
    void learn(const Game& game);

    /// True once every choice of ours has been made in every position that this seed leads to.
    bool hasExhausted(unsigned seed) const { return finished.contains({seed, EMPTY_BOARD}); }

private:
    using Path = std::pair<unsigned, std::string>;           ///< A seed, and the moves so far.
    using Chances = std::unordered_map<std::size_t, double>; ///< By boardCode.

    static constexpr const char* EMPTY_BOARD = ""; ///< The moves of a game that has not begun.

    double chanceOfGoal(const TicTacToe& game, Mark computer);
    bool leavesNewLastCells(const TicTacToe& game) const;
    double meanChance(const TicTacToe& game, const CellList& moves, Mark computer);
    void markFinished(const Game& game);

    Solver solver;
    FinishSet sought = FinishSet().set(); ///< The endings not yet seen. Refilled once all are.
    std::size_t goal = 0;                 ///< The one that the next game aims at.
    std::array<std::array<Chances, FINISHES>, 2> chancesByGoal; ///< If it opens, and if we do.
    std::map<std::size_t, int> visits;                          ///< By boardCode.
    std::map<std::pair<unsigned, std::size_t>, Cell> responses; ///< By seed and boardCode.
    std::set<std::string>
        lastCellsSeen;       ///< The empty cells of each open game after a move of ours.
    std::set<Path> finished; ///< Those after which every line has been played.
};

} // namespace ttt
