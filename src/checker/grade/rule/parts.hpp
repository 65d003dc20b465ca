// The parts of ruleOn, in the order in which it calls them. Each adds to the same list.
#pragma once

#include "grade/rule/faults.hpp"
#include "grade/rule/rulings.hpp"

namespace ttt {

void ruleOnGameEnds(const Records& records, const GameRulings& games, ProgramRuling& ruling);
void ruleOnWinners(const Records& records, const GameRulings& games, ProgramRuling& ruling);
void ruleOnBadEntries(const Records& records, ProgramRuling& ruling);
void ruleOnComputer(const Records& records, const GameRulings& games, ProgramRuling& ruling);

} // namespace ttt
