// The checks that are decided by whole games: `wins` to `board-shown`.
#pragma once

#include "grade/checks/finding.hpp"
#include "grade/read/results.hpp"

namespace ttt {

struct Games {
    std::vector<Observation> seen;
    bool allTriplesPlayed = true; ///< A series is cut short when one of its games times out.
};

std::vector<Check> ruleChecks(const Games& games, const Protocol& protocol, const Habits& habits,
                              const Limits& limits);

/// What is worth telling about the games, but is no fault.
std::vector<std::string> notesOn(const Games& games, const Protocol& protocol);

} // namespace ttt
