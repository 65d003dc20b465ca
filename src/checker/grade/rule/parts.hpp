// The parts of ruleOn, in the order in which it calls them. Each adds to the same list.
#pragma once

#include "grade/rule/faults.hpp"
#include "grade/rule/rulings.hpp"

namespace ttt {

void ruleOnEndings(const Records& records, const GameRulings& games, Ruling& ruling);
void ruleOnWinners(const Records& records, const GameRulings& games, Ruling& ruling);
void ruleOnBadEntries(const Records& records, Ruling& ruling);
void ruleOnComputer(const Records& records, const GameRulings& games, Ruling& ruling);

} // namespace ttt
