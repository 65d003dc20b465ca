// How many students pass each check.
#pragma once

#include "report/worded.hpp"

namespace ttt {

struct PassRates {
    struct Rate {
        std::string id;
        bool isCase = false;
        std::size_t passed = 0;
        std::size_t failed = 0;
    };

    /// By what was measured, whatever the teacher then gave.
    void add(const ScoredHandIn& handIn);

    /// Names the cases that a whole class fails, since they are probably wrong. Empty if none does.
    std::string warning() const;

    std::vector<Rate> rates; ///< In the order of the checks.
    std::size_t students = 0;
};

} // namespace ttt
