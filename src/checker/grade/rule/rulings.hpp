// What each game without bad entries shows.
#pragma once

#include "grade/read/results.hpp"
#include "grade/rule/finding.hpp"

namespace ttt {

struct GameRuling {
    const Game* game = nullptr;
    bool onResult = false; ///< The finding is about how it ended, and not about the way there.
    Finding finding;
    bool calledEarlyTie = false;
    std::optional<Moment> falseResult;
    std::optional<Phrases> winCalled; ///< The words of a win that it called.
};

using GameRulings = std::vector<GameRuling>;

GameRulings rulingsOn(const Records& records);

/// What goes wrong in games of under nine moves that the same side wins on a line of this one.
Finding missedLineIn(const Game& won, const GameRulings& games);

} // namespace ttt
