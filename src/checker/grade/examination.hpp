// From a program to the result of each game check.
#pragma once

#include "grade/learn/discovery.hpp"
#include "grade/referee/games.hpp"
#include "grade/rule/costs.hpp"

#include <map>

namespace ttt {

struct ExaminationOptions : GameOptions {
    Hints hints;
};

class Examination {
public:
    /// Learns how the program takes moves, and plays the suite.
    Examination(Runs& runs, const ExaminationOptions& options);

    MaybeProblem verdictOn(GameCheck check) const;

    /// What a pass of this check does and does not show.
    std::optional<Note> remarkOn(GameCheck check) const;

    const std::optional<Dialect>& dialect() const { return discovery.dialect; }
    bool hangsBeforeAnyGame() const { return discovery.evidence.timedOut(); }
    const Notes& notes() const { return habits; }

private:
    Hints hints;
    Discovery discovery;
    std::map<GameCheck, MaybeProblem> verdicts;
    Notes habits;
    std::optional<Note> extent;
};

} // namespace ttt
