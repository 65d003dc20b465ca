// Working out how a program takes moves. It is a search, because prompts lie and a wrong guess
// spoils the run.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// What the teacher has told us. Empty parts are discovered.
struct Hints {
    std::string convention;
    Lines before;
};

struct Discovery {
    std::optional<Dialect> dialect;       ///< Without its habits.
    Cause cause = Cause::MovesNotLearned; ///< If there is no dialect.
    Dialogue evidence;
};

Discovery discover(Runner& runner, const Hints& hints);

} // namespace ttt
