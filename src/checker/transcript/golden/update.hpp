// Making a case expect what the program does now.
#pragma once

#include "transcript/golden/proof.hpp"

namespace ttt {

/// A first look at a case that fails. It is taken before the wait for the clock, and the runs that
/// prove the new case come after that.
struct FirstLook {
    std::optional<Run> piped;            ///< None for a transcript with the line `terminal`.
    std::optional<TerminalRun> dialogue; ///< If the case runs in lock-step, or places its entries.
};

/// `failed` is the run of the replay that failed. Throws NotKept.
FirstLook lookAt(const Case& old, const Run& failed, const Author& author,
                 const ReplayOptions& chosen);

/// The files of the case as they should be, once they have passed a replay. Throws NotKept.
StoredCase updated(const Case& old, const FirstLook& first, const Author& author,
                   const ReplayOptions& chosen);

} // namespace ttt
