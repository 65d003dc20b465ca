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

} // namespace ttt
