// The teacher's cases for a class: what they are called, and that hidden ones stay hidden.
#pragma once

#include "transcript/cases/case.hpp"

namespace ttt {

struct ClassCase {
    CaseFiles files;
    std::string name;
    bool hidden = false;
};

/// The open ones and then the hidden, so that no run can pass on what a hidden one saw. Each is
/// named by its file or, where that name is taken, by its path.
std::vector<ClassCase> classCases(const std::vector<CaseFiles>& open,
                                  const std::vector<CaseFiles>& hidden,
                                  std::vector<std::string> takenNames);

/// Throws if a program could read a hidden case through one of the `visible` paths, or with the
/// rights of `unconfined`.
void requireOutOfSight(const std::vector<CaseFiles>& hidden,
                       const std::vector<std::string>& visible,
                       const std::optional<User>& unconfined);

} // namespace ttt
