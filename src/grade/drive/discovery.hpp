// Working out how a program takes moves, from its boards and never from its prompts.
#pragma once

#include "grade/drive/runner.hpp"

namespace ttt {

/// What the teacher has told us. Empty parts are discovered.
struct Hints {
    std::string convention;
    Lines before;
};

struct Discovery {
    std::optional<Protocol> protocol;
    std::string obstacle; ///< If there is no protocol: why, and which option would help.
    Evidence evidence;
    bool hung = false;
};

Discovery discover(const Candidate& candidate, const Hints& hints);

} // namespace ttt
