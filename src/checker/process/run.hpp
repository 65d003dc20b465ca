// Running a program on pipes, to its end or to a limit.
#pragma once

#include "process/child.hpp"

namespace ttt {

struct Run {
    Ending ending;
    std::string out;
    std::string err;
    LeftFiles files;
};

/// The program gets all of `input`, then end of input. A run that times out is repeated alone.
/// SIGPIPE must be ignored.
Run runOnPipes(const Supervisor& supervisor, const Program& program, std::string_view input,
               const Limits& limits);

} // namespace ttt
