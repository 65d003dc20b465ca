#include "transcript/golden/proof.hpp"

#include "transcript/replay.hpp"

namespace ttt {

void Author::awaitSecondAfter(std::time_t second) const {
    const bool clockIsFixed = program.repeatable; // We have built it.
    while (!isOurEngine && !clockIsFixed && std::time(nullptr) == second) {
        supervisor.wait({}, std::chrono::milliseconds(5));
    }
}

void Author::requireReplay(const StoredCase& stored, const WatchedRun& source,
                           const ReplayOptions& options) const {
    if (!matches(stored.loaded, source, optionsFor(stored.loaded, options))) {
        throw NotKept({Unkept::Reason::CannotHold});
    }
    if (MaybeProblem problem = judgeCase(supervisor, program, stored.loaded, options).problem) {
        throw NotKept({Unkept::Reason::NotRepeated}, std::move(problem));
    }
}

void requireSoundAgain(const Case& model, const Run& run, const Limits& limits) {
    try {
        requireSound(model, run, limits);
    } catch (NotKept& refusal) {
        refusal.unkept.isOfLaterRun = true;
        throw;
    }
}

} // namespace ttt
