// Playing one game, and noting what the program did. The checks decide what that means.
#pragma once

#include "grade/read/players.hpp"

namespace ttt {

/// What the program said after one move.
struct Moment {
    std::size_t move = 0; ///< How many had been made.
    Phrases news;
    Evidence evidence;
};

struct Observation {
    enum class End {
        Stopped, ///< It exited, or asked for something other than a move.
        PlaysOn, ///< The game is over, but it takes another move.
        Broke,   ///< It crashed or hit a limit, with no result.
        Refused, ///< It refused a free cell.
        Unclear, ///< We lost track of it.
    };

    TicTacToe game;
    End end = End::Unclear;
    Moment last;
    std::optional<Ending> ending; ///< None if it was still waiting.
    bool saidNothingNew = false;
    bool mentionsTie = false;
    bool boardDoubled = false;

    std::vector<Moment> remarks;        ///< News at turns where it asked for a move all the same.
    std::optional<Moment> boardMissing; ///< The first turn before which the board was not shown.
    Labels labels;
    std::size_t opening = 0; ///< A hash of the first screen, which shows whether a coin is tossed.

    bool reachedTheEnd() const { return last.move == game.moves().size(); }
    bool timedOut() const { return ending && ending->kind == Ending::Kind::TimedOut; }
};

Observation observe(const Candidate& candidate, const Protocol& protocol, const Habits& habits,
                    const TicTacToe& game);

} // namespace ttt
