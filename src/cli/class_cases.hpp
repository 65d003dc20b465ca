// The teacher's cases for `grade`: which there are, what they are called, and that hidden ones stay
// hidden.
#pragma once

#include "cli/arguments.hpp"
#include "transcript/cases/case.hpp"

namespace ttt {

struct ClassCase {
    CaseFiles files;
    std::string name;
    bool hidden = false;
};

/// Those of --expect and then those of --hidden, so that no run can pass on what a hidden one saw.
/// Each is named by its file or, where that name is taken, by its path.
std::vector<ClassCase> classCasesFrom(const Arguments& arguments, Words takenNames);

} // namespace ttt
