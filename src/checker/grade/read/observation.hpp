// Following a recorded game to see what the program did. The checks decide what that means.
#pragma once

#include "grade/read/players.hpp"

namespace ttt {

/// What the program said after one move.
struct Moment {
    std::size_t move = 0;     ///< How many had been made.
    std::size_t exchange = 0; ///< The last one that it takes to show this.
    Phrases news;
};

struct Observation {
    enum class End {
        Stopped,    ///< It exited, or asked for something other than a move.
        PlaysOn,    ///< The plan is over or cannot be kept, and the game is not.
        Broke,      ///< It crashed or hit a limit, with no result.
        Refused,    ///< It refused a free cell.
        SamePlayer, ///< It gave two moves in a row to one player.
        Unclear,    ///< We lost track of it.
    };

    End end = End::Unclear;
    Moment last;
    bool inStep = true; ///< No board has contradicted the plan since the last that agreed.
    std::optional<Ending> ending; ///< None if it was still waiting.
    std::string exception;
    std::string art;
    bool saidNothingNew = false;
    bool mentionsTie = false;
    bool boardDoubled = false;

    std::vector<Moment> remarks;        ///< News at turns after which the game went on.
    std::optional<Moment> boardMissing; ///< The first turn before which the board was not shown.
    Labels labels;
    bool promptsCrossMarks = false;

    /// A hash of all before the game, which shows whether a coin is tossed.
    std::size_t opening = 0;
};

struct Game : GameRecord {
    Observation observed;

    bool reachedTheEnd() const {
        return plan.game.isOver() && observed.last.move == plan.game.moves().size();
    }

    /// The plan must end in a win.
    std::size_t winningSide() const { return sideOf(plan.game.winner().value_or(Mark::X)); }
};

Game follow(GameRecord record, const Dialect& dialect);

bool beatsComputer(const Game& game);

} // namespace ttt
