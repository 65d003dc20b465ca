// Recording a dialogue, each answer on its own prompt.
#pragma once

#include "result/problem.hpp"
#include "transcript/terminal_run.hpp"

namespace ttt {

struct Recording {
    Case transcript;
    std::optional<Unkept> unkept; ///< None only if the transcript has been replayed and passed.
    Verdict problem;              ///< What that replay found.
    std::vector<std::size_t> varyingLines; ///< Those of the file that got a wildcard.
};

/// Runs `program` with `args`, and keeps its `keptFiles` in the transcript. `name` is the future
/// file's, for messages.
Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name);

} // namespace ttt
