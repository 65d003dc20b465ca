// How a program is played, or why it cannot be.
#pragma once

#include "grade/learn/search.hpp"
#include "result/cause.hpp"

namespace ttt {

struct Discovery {
    std::optional<Dialect> dialect;       ///< Without its habits.
    Cause cause = Cause::MovesNotLearned; ///< If there is no dialect.
    Dialogue evidence;
    bool reachedMovePrompt = true;    ///< If not, the teacher's --before may help.
    std::vector<Lines> otherOpenings; ///< Each takes another choice in one menu.
};

Discovery discover(Runs& runs, const Hints& hints);

} // namespace ttt
