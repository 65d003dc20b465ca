#include "result/cause.hpp"

#include <algorithm>
#include <cassert>

namespace ttt {
namespace {

constexpr CauseRow CAUSES[] = {
    {Cause::CompileError, "compile-error", Blame::Program},
    {Cause::LinkError, "link-error", Blame::Program},
    {Cause::NoMain, "no-main", Blame::Program},
    {Cause::NotBuilt, "not-built", Blame::Unclear},
    {Cause::CompilerStopped, "compiler-stopped", Blame::Host},
    {Cause::NeedsWindows, "needs-windows", Blame::Host},
    {Cause::NameNotUtf8, "name-not-utf-8", Blame::Unclear},
    {Cause::NeedsFlags, "needs-flags", Blame::Unclear},
    {Cause::MissingHeader, "missing-header", Blame::Host},
    {Cause::MissingPackage, "missing-package", Blame::Host},
    {Cause::MissingModule, "missing-module", Blame::Host},
    {Cause::NeedsNewerVersion, "needs-newer-version", Blame::Host},
    {Cause::NeedsPython2, "needs-python-2", Blame::Host},
    {Cause::PythonUnusable, "python-unusable", Blame::Host},
    {Cause::MissingTool, "missing-tool", Blame::Host},
    {Cause::HostUnsound, "host-unsound", Blame::Host},
    {Cause::HostError, "host-error", Blame::Host},
    {Cause::ValidatorFailed, "validator-failed", Blame::Host},
    {Cause::Interrupted, "interrupted", Blame::Host},

    {Cause::NoFile, "no-file", Blame::Unclear},
    {Cause::OnlyALink, "only-a-link", Blame::Unclear},
    {Cause::OnlyADocument, "only-a-document", Blame::Unclear},
    {Cause::OnlyAHeader, "only-a-header", Blame::Unclear},
    {Cause::OtherLanguage, "other-language", Blame::Unclear},
    {Cause::OnlyStarter, "only-starter", Blame::Unclear},
    {Cause::UnreadableFile, "unreadable-file", Blame::Host},
    {Cause::DamagedArchive, "damaged-archive", Blame::Unclear},
    {Cause::DamagedNotebook, "damaged-notebook", Blame::Unclear},
    {Cause::ArchiveLeadsOutside, "archive-leads-outside", Blame::Unclear},
    {Cause::ArchiveTooLarge, "archive-too-large", Blame::Unclear},
    {Cause::ArchiveTooDeep, "archive-too-deep", Blame::Unclear},
    {Cause::TooMuchSource, "too-much-source", Blame::Unclear},
    {Cause::TooManyPrograms, "too-many-programs", Blame::Unclear},
    {Cause::AttemptsUnordered, "attempts-unordered", Blame::Unclear},

    {Cause::EndsAtOnce, "ends-at-once", Blame::Unclear},
    {Cause::PlaysComputer, "plays-computer", Blame::Unclear},
    {Cause::TrialMetLimit, "trial-met-limit", Blame::Unclear},
    {Cause::MovesNotLearned, "moves-not-learned", Blame::Unclear},
    {Cause::StopsAtFirstMove, "stops-at-first-move", Blame::Program},
    {Cause::PlacesNothing, "places-nothing", Blame::Program},
    {Cause::CellsTakeNoMark, "cells-take-no-mark", Blame::Program},
    {Cause::TooFewCells, "too-few-cells", Blame::Unclear},

    {Cause::MissedLine, "missed-line", Blame::Program},
    {Cause::PlaysOnAfterWin, "plays-on-after-win", Blame::Program},
    {Cause::WinCalledTie, "win-called-tie", Blame::Program},
    {Cause::LastWinCalledTie, "last-win-called-tie", Blame::Program},
    {Cause::WinAlsoCalledTie, "win-also-called-tie", Blame::Program},
    {Cause::MissedTie, "missed-tie", Blame::Program},
    {Cause::TieCalledWin, "tie-called-win", Blame::Program},
    {Cause::TieAlsoCalledWin, "tie-also-called-win", Blame::Program},
    {Cause::NoResult, "no-result", Blame::Program},
    {Cause::FalseWin, "false-win", Blame::Program},
    {Cause::EarlyTie, "early-tie", Blame::Program},
    {Cause::EarlyEnd, "early-end", Blame::Program},
    {Cause::Crash, "crash", Blame::Program},
    {Cause::EndlessLoop, "endless-loop", Blame::Program},
    {Cause::FreeCellRefused, "free-cell-refused", Blame::Program},
    {Cause::SamePlayerTwice, "same-player-twice", Blame::Program},
    {Cause::WrongWinner, "wrong-winner", Blame::Program},
    {Cause::BothNamedWinners, "both-named-winners", Blame::Program},
    {Cause::WinnerNotNamed, "winner-not-named", Blame::Program},
    {Cause::NoFirstBoard, "no-first-board", Blame::Program},
    {Cause::BoardMissing, "board-missing", Blame::Program},
    {Cause::BoardNeverShown, "board-never-shown", Blame::Program},

    {Cause::TurnLost, "turn-lost", Blame::Program},
    {Cause::OverwritesCell, "overwrites-cell", Blame::Program},
    {Cause::TakenCellCrash, "taken-cell-crash", Blame::Program},
    {Cause::TakenCellLoop, "taken-cell-loop", Blame::Program},
    {Cause::TakenCellEndsGame, "taken-cell-ends-game", Blame::Program},
    {Cause::TakenCellUpsetsGame, "taken-cell-upsets-game", Blame::Program},
    {Cause::OffBoardAccepted, "off-board-accepted", Blame::Program},
    {Cause::OffBoardCrash, "off-board-crash", Blame::Program},
    {Cause::OffBoardLoop, "off-board-loop", Blame::Program},
    {Cause::OffBoardEndsGame, "off-board-ends-game", Blame::Program},
    {Cause::OffBoardUpsetsGame, "off-board-upsets-game", Blame::Program},
    {Cause::LetterAccepted, "letter-accepted", Blame::Program},
    {Cause::LetterCrash, "letter-crash", Blame::Program},
    {Cause::LetterLoop, "letter-loop", Blame::Program},
    {Cause::LetterEndsGame, "letter-ends-game", Blame::Program},
    {Cause::LetterUpsetsGame, "letter-upsets-game", Blame::Program},

    {Cause::MetOurLimit, "met-our-limit", Blame::Unclear},
    {Cause::AfterHangs, "after-hangs", Blame::Unclear},
    {Cause::NotRepeated, "not-repeated", Blame::Unclear},
    {Cause::VariesByRun, "varies-by-run", Blame::Unclear},
    {Cause::LostTrack, "lost-track", Blame::Unclear},
    {Cause::BoardOutOfStep, "board-out-of-step", Blame::Unclear},
    {Cause::BoardUnreadable, "board-unreadable", Blame::Unclear},
    {Cause::ResultUnclear, "result-unclear", Blame::Unclear},
    {Cause::ResultIsPicture, "result-is-picture", Blame::Unclear},
    {Cause::OnlyLoserNamed, "only-loser-named", Blame::Unclear},
    {Cause::BothAlwaysNamed, "both-always-named", Blame::Unclear},
    {Cause::NumbersUnexplained, "numbers-unexplained", Blame::Unclear},
    {Cause::UnansweredQuestion, "unanswered-question", Blame::Unclear},
    {Cause::GameTooShort, "game-too-short", Blame::Unclear},

    {Cause::WrongOutput, "wrong-output", Blame::Program},
    {Cause::WrongExitStatus, "wrong-exit-status", Blame::Program},
    {Cause::WrongFile, "wrong-file", Blame::Program},
    {Cause::Rejected, "rejected", Blame::Program},
    {Cause::CaseCrash, "case-crash", Blame::Program},
    {Cause::CaseLoop, "case-loop", Blame::Program},
    {Cause::OtherEntries, "other-entries", Blame::Program},

    {Cause::GlobalVariable, "global-variable", Blame::Program},
    {Cause::TooFewFunctions, "too-few-functions", Blame::Program},
    {Cause::NoBoardArray, "no-board-array", Blame::Program},
    {Cause::UnnamedSize, "unnamed-size", Blame::Program},
    {Cause::LongMain, "long-main", Blame::Program},
    {Cause::SourceNotC, "source-not-c", Blame::Unclear},
    {Cause::SourceNotFollowed, "source-not-followed", Blame::Unclear},
};

const CauseRow& rowOf(Cause cause) {
    const CauseRow* row = std::ranges::find(CAUSES, cause, &CauseRow::cause);
    assert(row != std::end(CAUSES));
    return *row;
}

} // namespace

std::span<const CauseRow> allCauses() {
    return CAUSES;
}

std::string_view idOf(Cause cause) {
    return rowOf(cause).id;
}

Blame blameFor(Cause cause) {
    return rowOf(cause).blame;
}

Status statusFor(Cause cause) {
    return blameFor(cause) == Blame::Program ? Status::Fail : Status::Unknown;
}

std::string_view statusName(Status status) {
    if (status == Status::Unknown) {
        return "unknown";
    }
    return status == Status::Pass ? "pass" : "fail";
}

} // namespace ttt
