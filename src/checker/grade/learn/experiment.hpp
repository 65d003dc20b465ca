// The experiment that tells whether a prompt asks for a move: each of nine entries is typed as a
// first move, and must put one mark in a place of its own. Further moves show who answers it.
#pragma once

#include "grade/learn/ways.hpp"
#include "grade/model/dialect.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

struct Sighting {
    Dialect dialect;

    /// False if no second player was seen to move. Another opening may then do better.
    bool isSound = true;
};

/// `start` is the dialogue of an opening.
std::optional<Sighting> tryWay(Runs& runs, const Dialogue& start, const Way& way);

} // namespace ttt
