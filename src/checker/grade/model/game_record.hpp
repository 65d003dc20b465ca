// A game as it was planned, and the dialogue that came of it.
#pragma once

#include "grade/model/bad_entries.hpp"

namespace ttt {

/// X stands for whoever moves first.
struct Plan {
    TicTacToe game; ///< It need not be over.
    std::vector<BadEntry> badEntries;
    unsigned seed = 0;
    std::size_t clean = 0; ///< With bad entries: which of the program's games is the same without.
};

/// The exchanges from the last field of a move to the next thing that we type.
struct Step {
    std::size_t first = 0;
    std::size_t last = 0;
    bool isPassing = false; ///< The computer's move follows on the same screen.
};

/// What became of the computer's response to the last move that we typed.
enum class Response {
    Seen,       ///< Or none was due.
    Assumed,    ///< It was not drawn, but the game stopped where one move would end it.
    Unplanned,  ///< It is legal, but not the one in the plan.
    NotSeen,    ///< No board shows for certain what it did.
    Missing,    ///< The board has our move, and no answer to it.
    Overwrites, ///< It took a cell that was not free.
    Doubled,    ///< It made more than one move.
    AfterEnd,   ///< It moved although our move had ended the game.
};

struct GameRecord {
    Plan plan;
    Dialogue dialogue;
    std::vector<Step> steps;           ///< The opening, and then each move that was made whole.
    std::vector<std::size_t> refusals; ///< The exchange that ended each bad entry.

    /// What was tried when the game was over and the program still waited.
    std::optional<Step> afterEnter;
    std::optional<Step> afterExtraMove;

    std::optional<Mark> computer; ///< X if it opened the game.
    Response response = Response::Seen;

    /// 0 for whoever types first, and 1 for the other person or the computer.
    std::size_t sideOf(Mark mark) const { return mark == computer.value_or(Mark::O) ? 1 : 0; }

    /// True if the computer plays after so many moves.
    bool isComputersTurn(std::size_t moves) const {
        return computer == (moves % 2 == 0 ? Mark::X : Mark::O);
    }

    std::size_t movesMade() const { return steps.size() - 1; }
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
