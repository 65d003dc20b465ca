// What the checks judge, and what they find.
#pragma once

#include "grade/read/observation.hpp"
#include "result/problem.hpp"

namespace ttt {

/// How far the lines of play against the computer were tried.
struct Exploration {
    unsigned seeds = 1;               ///< More than one if the computer's moves depend on the seed.
    bool isComplete = false;          ///< Every move of ours was tried, under each of those seeds.
    bool mustBeComplete = false;      ///< `unbeatable` passes only if it is.
    bool anotherLevelResists = false; ///< It was beaten, but not after another choice in its menu.
};

/// All the games that one program has played.
struct Records {
    Dialect dialect;
    std::vector<Game> games;
    std::size_t clean = 0; ///< The index of the game that those with bad entries are held against.
    bool cutShort = false; ///< Some games were left out, after others had hung.
    std::set<BadEntryKind> unfinished; ///< Not tried in full before the budget ran out.
    Exploration exploration;

    bool isAgainstComputer() const { return dialect.opponent == Opponent::Computer; }
};

/// A cause, and the moment of a recorded game that shows it. A default one is a pass.
struct Finding {
    std::optional<Cause> cause;
    const Game* game = nullptr;
    std::size_t move = 0;
    std::size_t exchange = 0;
    std::string quote; ///< The program's own words, if the report is to repeat them.

    /// Set if the cause belongs to another check, and has only kept this one from being met.
    GameEvidence::Knockon knockon = GameEvidence::Knockon::None;
    std::optional<Parts> parts;

    static Finding at(const Game& game, const Moment& moment, Cause cause) {
        return {cause, &game, moment.move, moment.exchange};
    }

    Status status() const { return cause ? statusFor(*cause) : Status::Pass; }

    /// Keeps the worse of the two, and of equals the one with the shorter input.
    void add(const Finding& other);

    /// With evidence that no longer points into the records.
    MaybeProblem toProblem(const Convention& convention) const;
};

/// For a program that crashed or met a limit: `crash` or `loop`, unless the limit may be ours.
Cause causeOfBreakdown(const Dialogue& dialogue, Cause crash, Cause loop);

/// The dialogue up to one exchange, and how it stopped.
GameEvidence evidenceFrom(const Dialogue& dialogue, std::size_t exchange);

/// The mark that the program gives a player, as a capital, or 0 if that mark is no letter.
char letterOf(const Game& game, Mark player);

} // namespace ttt
