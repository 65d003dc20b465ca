// From a program to the result of each game check.
#pragma once

#include "grade/drive/discovery.hpp"
#include "grade/model/suite.hpp"
#include "report/result.hpp"

namespace ttt {

struct ExaminationOptions {
    Hints hints;
    Series suite = defaultSuite();
    std::size_t jobs = 1;
};

struct Examination {
    std::optional<Dialect> dialect;
    std::vector<WordedCheck> checks; ///< One for each of GAME_CHECKS.
    Lines notes;
    bool hangsAtOnce = false;
};

Examination examine(Runner& runner, const ExaminationOptions& options);

} // namespace ttt
