#include "grade/runs/runs.hpp"

#include "process/shared_core.hpp"

#include <cassert>

namespace ttt {
namespace {

/// The core is taken before the child starts, and given back after it has gone.
class ChildTerminal final : SharedCore, public Conversation {
public:
    ChildTerminal(const Supervisor& owner, const Program& program, const Limits& chosen)
        : Conversation(owner, program, chosen, {.mergeStderr = true}) {}
};

} // namespace

Dialogue converse(std::unique_ptr<Terminal> started, const Talk& talk) {
    Dialogue dialogue;
    const Terminal& terminal = *started;
    LockStep program(std::move(started), [&](std::string_view typed, const Reply& reply) {
        dialogue.add(std::string(typed.substr(0, typed.find('\n'))), reply.out, reply.ending);
        dialogue.readsSingleKeys =
            reply.ending ? dialogue.readsSingleKeys : terminal.readsSingleKeys();
    });
    talk(program, dialogue);
    return dialogue;
}

Runner::Runner(const Supervisor& owner, const Program& tested, const Limits& limits)
    : supervisor(owner), launch([this, limits] {
          return std::make_unique<ChildTerminal>(supervisor, program, limits);
      }),
      program(tested) {}

Dialogue Runner::run(const Talk& talk) {
    const auto once = [&] {
        ++started;
        return converse(launch(), talk);
    };
    return supervisor.withSecondChance(once, std::mem_fn(&Dialogue::timedOut));
}

Run Runner::runOnPipes(std::string_view input, const Limits& limits) {
    assert(!program.words.empty());
    ++started;
    return ttt::runOnPipes(supervisor, program, input, limits);
}

Replayed Runner::replay(const Case& wanted, const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(wanted, chosen);
    assert(!program.words.empty());
    ++started;
    Replayed replayed = replayCase(supervisor, program, wanted, options);
    // On pipes, a program that keeps answering slowly cannot be told from one that hangs.
    if (replayed.watched.run.ending.timedOut() && !options.terminal &&
        wanted.input.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20) {
        const TerminalRun slowly(supervisor, wanted.command(program), options.limits,
                                 typistFor(wanted, options.limits));
        replayed.watched = slowly.closestTo(wanted.expected.out, wanted.expected.err.value_or(""));
        replayed.problem = judgeRun(wanted, replayed.watched, options);
    }
    return replayed;
}

void Runner::count(Stage stage, const std::optional<Ending>& ending) {
    if (ending && ending->timedOut()) {
        ++hangs[static_cast<std::size_t>(stage)];
    }
}

bool Runner::givesUpOn(Stage stage) const {
    // Each hang costs twice the time limit. The suite gets one more, for its probe games.
    const int allowed = stage == Stage::Suite ? 4 : 3;
    return hangs[static_cast<std::size_t>(stage)] >= allowed;
}

} // namespace ttt
