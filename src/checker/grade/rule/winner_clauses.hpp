// Picking out of a result the clauses that say who has won, or who has lost.
#pragma once

#include "grade/read/vocabulary.hpp"

namespace ttt {

/// The clauses that say plainly that someone has won, for Topic::Win, or lost, for Topic::Loss.
/// "X wins, and O loses" has one of each. Only such a clause can cost a point.
Phrases clausesAbout(Topic outcome, const Phrases& result);

/// True if it speaks of this outcome, and has neither the opposite one nor a word such as "not".
bool isPlainlyAbout(Topic outcome, const Phrase& phrase);

/// True if it has a mark, a name or a player's number, whoever's that is.
bool hasAnyPlayer(const Phrase& phrase);

/// True if its players stand together as one name, as in "Player 1 (X) wins".
bool hasOneName(const Phrase& phrase);

/// True if we know each of its words, and none can be a name, as in "We have a winner".
bool plainlyNamesNobody(const Phrase& phrase);

/// The one number that a result seems to give the winner, such as `@1`. Empty if there is none.
std::string winnersNumberIn(const Phrases& result);

/// Against the computer, the side that a result seems to favour, going by its keywords alone.
std::optional<std::size_t> sideSuggestedBy(const Phrase& result);

} // namespace ttt
