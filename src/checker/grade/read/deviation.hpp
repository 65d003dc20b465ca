// Comparing a trial, which is a game with bad entries such as a taken cell, with the clean game
// that has the same moves without them.
#pragma once

#include "grade/read/observation.hpp"

namespace ttt {

/// How many moves of a clean game the program takes. Only so many can be compared.
std::size_t comparableMoves(const Game& clean);

/// The first move, counted from 1, after which `trial` is not where `clean` was.
std::optional<std::size_t> firstDeviation(const GameRecord& trial, const Game& clean,
                                          const Dialect& dialect);

struct BoardChange {
    enum class Kind { Overwritten, Placed, TurnLost };

    Kind kind;
    std::size_t exchange; ///< The one whose board shows it.
};

/// What the boards show the last bad entry to have done.
std::optional<BoardChange> boardChangeIn(const GameRecord& trial, const Game& clean,
                                         const Dialect& dialect);

/// True if the last refusal asks for the bad field again, rather than going on to the other.
bool asksForFieldAgain(const GameRecord& trial, const Game& clean);

} // namespace ttt
