// Recording a dialogue, each answer on its own prompt.
#pragma once

#include "transcript/golden/proof.hpp"

namespace ttt {

/// How often `transcriptOf` runs any program but our engine: the extra runs, one on pipes to see
/// whether it needs lock-step, and the replay.
constexpr int RUNS_AFTER_RECORDING = EXTRA_RUNS + 2;

/// Throws NotKept if the dialogue cannot become a transcript, however the program runs again.
void requireRecordable(const TerminalRun& dialogue, const Limits& limits);

/// A transcript of `dialogue` that has passed a replay. `args` are those that the program was given
/// on top of its own, and `path` is the future file's. Throws NotKept.
StoredCase transcriptOf(const TerminalRun& dialogue, const Author& author,
                        const std::vector<std::string>& args, const Limits& limits,
                        const std::string& path);

} // namespace ttt
