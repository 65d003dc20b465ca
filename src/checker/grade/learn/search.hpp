// Working out how a program takes moves. It is a search, because prompts lie and a wrong guess
// spoils the run.
#pragma once

#include "grade/learn/experiment.hpp"

namespace ttt {

/// What the teacher has told us. Empty parts are discovered.
struct Hints {
    std::string convention;
    Lines before;
    Opponent opponent = Opponent::Person;
};

struct SearchResult {
    /// The best: a sound game against the opponent that is wanted, or else any other.
    std::optional<Sighting> sighting;

    std::vector<Dialogue> openings; ///< All that were visited, the likeliest first.
};

/// Tries each way of typing a move at the end of `start`, and each answer that may lead further.
SearchResult searchFrom(Runs& runs, const Dialogue& start, const Hints& hints);

} // namespace ttt
