#include "grade/runs/launch.hpp"

#include "process/shared_core.hpp"

namespace ttt {
namespace {

/// SharedCore is the first base class, so that the core is taken before the child starts, and given
/// back only after it has gone.
class ChildTerminal final : SharedCore, public Conversation {
public:
    ChildTerminal(const Supervisor& owner, const Program& program, const Limits& chosen)
        : Conversation(owner, program, chosen, {.mergeStderr = true}) {}
};

} // namespace

Launch launchOf(const Supervisor& supervisor, const Program& program, const Limits& limits) {
    return [&supervisor, program, limits](unsigned seed) {
        Program seeded = program; // The files in submission/compat read this.
        seeded.environment.push_back("TICTACTOE_SEED=" + std::to_string(seed));
        return std::make_unique<ChildTerminal>(supervisor, seeded, limits);
    };
}

} // namespace ttt
