// A game as it was planned, and the dialogue that came of it.
#pragma once

#include "grade/model/bad_entries.hpp"

namespace ttt {

/// X stands for whoever moves first.
struct Plan {
    TicTacToe game; ///< It need not be over.
    std::vector<BadEntry> badEntries;
    unsigned seed = 0;
};

/// The exchanges from the last field of a move to the next thing that we type.
struct Step {
    std::size_t first = 0;
    std::size_t last = 0;
};

struct GameRecord {
    Plan plan;
    Dialogue dialogue;
    std::vector<Step> steps;           ///< The opening, and then each move that was typed whole.
    std::vector<std::size_t> refusals; ///< The exchange that ended each bad entry.

    /// What was tried when the game was over and the program still waited.
    std::optional<Step> afterEnter;
    std::optional<Step> afterExtraMove;

    std::size_t movesTyped() const { return steps.size() - 1; }
    std::string screen(Step step) const { return dialogue.replies(step.first, step.last); }
    bool waitedAfter(std::size_t move) const {
        return move < steps.size() && dialogue.waitedAfter(steps[move].last);
    }
    Board boardAfter(std::size_t move) const { return plan.game.after(move).board(); }

    /// A free cell if there is one.
    Cell extraMove() const {
        const CellList free = cellsHolding(plan.game.board(), EMPTY);
        return free.empty() ? plan.game.moves()[0] : free[0];
    }
};

} // namespace ttt
