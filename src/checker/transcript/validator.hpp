// A teacher's program that judges output, by the convention of Kattis problem packages.
#pragma once

#include "process/supervisor.hpp"
#include "result/evidence.hpp"
#include "transcript/cases/case.hpp"

namespace ttt {

/// Several threads may use it at once.
class Validator {
public:
    Validator(const Supervisor& owner, Program judge, std::vector<std::string> extra,
              const Limits& allowed)
        : supervisor(owner), program(std::move(judge)), flags(std::move(extra)), limits(allowed) {}

    Validation validate(const Case& wanted, std::string_view out) const;

private:
    const Supervisor& supervisor;
    Program program;
    std::vector<std::string> flags; ///< They follow the three paths.
    Limits limits;
};

} // namespace ttt
