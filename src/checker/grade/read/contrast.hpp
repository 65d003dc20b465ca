// What the exact text at the end of games shows, with no word of it understood.
//
// "Score: X 1, O 0" and "Score: X 0, O 1" have one shape and claim no result, so Announcements
// would drop them. But the first ends every win of X and no other game, which makes it a result.
#pragma once

#include "grade/read/observation.hpp"

namespace ttt {

class Contrast {
public:
    explicit Contrast(const std::vector<Game>& games);

    /// True for a score that ends every early win of one player, and no other game.
    bool isWinnersScore(const Phrase& line) const;

    /// True if the game ends in the score of its own winner.
    bool scoresFor(const Game& won) const;

    bool keepsScore() const { return !scores[0].empty() && !scores[1].empty(); }

    /// True if no game ends early, and full boards all end in the very same text, won or not.
    bool endsEveryGameAlike() const { return alike; }

private:
    std::array<std::set<std::string>, 2> scores;
    bool alike = false;
};

} // namespace ttt
