// The check `winner-named`.
#pragma once

#include "grade/checks/finding.hpp"
#include "grade/read/course.hpp"

namespace ttt {

/// A game that the program rightly stopped and called a win.
struct CalledWin {
    const Observation* seen;
    Phrases result;
};

Findings checkWinnerNamed(const std::vector<CalledWin>& wins, const Convention& convention);

} // namespace ttt
