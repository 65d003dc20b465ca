// The parts of ruleOn. Each adds to the same list, and faults.hpp says why their order matters.
#pragma once

#include "grade/rule/faults.hpp"
#include "grade/rule/rulings.hpp"

namespace ttt {

void ruleOnGameEnds(const Records& records, const GameRulings& games, ProgramRuling& ruling);
void ruleOnWinners(const Records& records, const GameRulings& games, ProgramRuling& ruling);
void ruleOnBadEntries(const Records& records, ProgramRuling& ruling);
void ruleOnComputer(const Records& records, const GameRulings& games, ProgramRuling& ruling);

} // namespace ttt
