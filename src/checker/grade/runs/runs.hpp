// Every start of a student's program goes through here, and so does the one policy for hangs.
#pragma once

#include "grade/model/dialogue.hpp"
#include "process/lock_step.hpp"
#include "transcript/replay.hpp"

namespace ttt {

/// Each has its own allowance of hangs, so that a bug in one leaves the others their turn.
enum class Stage { Discovery, Suite, TakenCell, OffBoard, NotANumber, Cases };

/// Types into a started program. The dialogue grows as it does.
using Talk = std::function<void(LockStep& program, const Dialogue& dialogue)>;

/// Stdin stays open to the end, since most homework floods its output at end of input.
Dialogue converse(std::unique_ptr<Terminal> started, const Talk& talk);

/// Several threads may use it at once.
class Runner {
public:
    using Launch = std::function<std::unique_ptr<Terminal>()>;

    /// For a stand-in that can only be talked to.
    Runner(const Supervisor& owner, Launch how) : supervisor(owner), launch(std::move(how)) {}
    Runner(const Supervisor& owner, const Program& tested, const Limits& limits);

    /// Starts the program and calls `talk`. If it hangs, does both again while nothing else runs.
    Dialogue run(const Talk& talk);

    Run runOnPipes(std::string_view input, const Limits& limits);
    Replayed replay(const Case& wanted, const ReplayOptions& chosen);

    /// Counts the ending if it is a hang. Runs that overlap must be counted in their own order, so
    /// that the number of jobs changes no result.
    void count(Stage stage, const std::optional<Ending>& ending);

    bool hasHung(Stage stage) const { return hangs[static_cast<std::size_t>(stage)] > 0; }
    bool givesUpOn(Stage stage) const;

    std::size_t starts() const { return started; }

private:
    const Supervisor& supervisor;
    Launch launch;
    Program program;
    std::atomic<std::size_t> started = 0;
    std::array<std::atomic<int>, static_cast<std::size_t>(Stage::Cases) + 1> hangs{};
};

} // namespace ttt
