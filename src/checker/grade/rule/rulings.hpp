// What each game without bad entries shows.
#pragma once

#include "grade/read/results.hpp"
#include "grade/rule/finding.hpp"

namespace ttt {

struct GameRuling {
    const Game* game = nullptr;
    bool onResult = false; ///< The finding is about how it ended, and not about the way there.
    Finding finding;

    /// It called a tie too soon, in a game that would have been tied. That is an early end, but it
    /// shows that the program can call a tie.
    bool calledEarlyTie = false;

    /// Where it announced a result while the game could still be won, and then asked for a move.
    std::optional<Moment> falseResult;

    std::optional<Phrases> winCalled; ///< The words of a win that it called.

    bool endsRightly() const { return onResult && !finding.cause; }
};

using GameRulings = std::vector<GameRuling>;

GameRulings rulingsOn(const Records& records);

/// The worst failure among the games of under nine moves that the same side wins on a line of
/// `won`. If there is one, the program misses that line whenever it comes.
Finding missedLineIn(const Game& won, const GameRulings& games);

} // namespace ttt
