// Keeping clear of hangs, each of which costs twice the time limit.
#pragma once

#include "grade/model/game_record.hpp"

#include <map>

namespace ttt {

/// Games must be noted in their own order, so that the number of jobs changes no result.
class Hangs {
public:
    /// True if it hung. `whole` is the game that it would have been.
    bool note(const GameRecord& record, const TicTacToe& whole);

    /// After a hang, games of the same result and length stop short of the move that hung.
    TicTacToe safePartOf(const TicTacToe& game) const;

    bool areTooMany() const;

private:
    using Kind = std::pair<std::optional<Mark>, std::size_t>; ///< A game's winner and length.

    std::map<Kind, std::size_t> safeMoves;
    int count = 0;
};

} // namespace ttt
