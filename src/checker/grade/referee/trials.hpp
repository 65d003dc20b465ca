// Playing games with bad entries in them.
#pragma once

#include "grade/referee/referee.hpp"
#include "grade/rule/finding.hpp"

namespace ttt {

struct Trials {
    std::vector<Game> games;
    std::set<BadEntryKind> unfinished; ///< The budget ran out before these had been tried in full.
};

/// For each kind, games that went as `games[clean]` did, up to the first entry that no way of
/// retrying gets past. Several entries share a game, and are taken apart only if it goes wrong. The
/// other `games` serve for the taken cells that this one does not offer.
Trials playBadEntries(Runs& runs, const Dialect& dialect, const std::vector<Game>& games,
                      std::size_t clean);

void addTrials(Records& records, Trials trials);

} // namespace ttt
