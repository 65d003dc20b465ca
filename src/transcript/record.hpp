// Recording a dialogue, each answer on its own prompt.
#pragma once

#include "report/result.hpp"
#include "transcript/lock_step.hpp"

namespace ttt {

struct Recording {
    Transcript transcript;
    WordedCheck check; ///< Passes only if the transcript has been replayed and was green.
};

/// Runs `program` with `args`. `name` is the future file's, for messages.
Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name);

} // namespace ttt
