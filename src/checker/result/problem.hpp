// What checks, builds and replays give back.
#pragma once

#include "result/evidence.hpp"

#include <exception>

namespace ttt {

struct Problem {
    Cause cause;
    Evidence evidence;

    bool hasFittingEvidence() const {
        const bool isGame = std::holds_alternative<GameEvidence>(evidence);
        const bool isCase = std::holds_alternative<CaseEvidence>(evidence);
        switch (needsOf(cause)) {
        case Needs::Name:
            return std::holds_alternative<NameEvidence>(evidence);
        case Needs::Game:
            return isGame;
        case Needs::Case:
            return isCase;
        case Needs::Run:
            return isGame || isCase;
        case Needs::Places:
            return std::holds_alternative<SourceEvidence>(evidence);
        case Needs::Nothing:
            break;
        }
        return true;
    }
};

/// What a check or a replay comes to. None is a pass.
using MaybeProblem = std::optional<Problem>;

inline Status statusOf(const MaybeProblem& problem) {
    return problem ? statusFor(problem->cause) : Status::Pass;
}

inline Problem problemWith(Cause cause, std::string name, std::string detail = "") {
    return {cause, NameEvidence{std::move(name), std::move(detail)}};
}

/// A problem that stops all further work on a hand-in.
struct FatalProblem : std::exception {
    explicit FatalProblem(Problem found) : problem(std::move(found)) {}

    const char* what() const noexcept override { return idOf(problem.cause).data(); }

    Problem problem;
    std::string download; ///< Set if it stops a whole class.
};

/// Why a run cannot be kept as a golden file.
struct Unkept {
    enum class Reason {
        Broke,
        NeedsExitStatus,
        NoOutput,
        FileMissing,
        FileTooLarge, ///< For --max-output.
        TooLarge,     ///< For the file of a case.
        CannotHold,
        Rejected,
        NotRepeated,
        AllVaries,
        AnswerVaries,
        EntryMissing, ///< The program has a new prompt, which took an entry meant for another.
        OtherProgram, ///< No program was named, and the case does not look like one of the
                      ///< engine's.
    };

    Reason reason;
    Stop stop;
    Limits limits;
    std::string file;
    bool isOfLaterRun = false; ///< The first run was sound.
};

/// What --update did to one case.
struct Rewritten {
    std::vector<std::string> files;
    std::string diff;
    std::optional<int> newStatus; ///< Unless it is 0.
    std::vector<std::size_t> linesWithNewWildcards;
};

} // namespace ttt
