// Why a check did not pass, and whose fault that is.
#pragma once

#include <span>
#include <string_view>

namespace ttt {

/// Each has a row in cause.cpp, its words in report/wording/table.cpp and a line in the manual.
enum class Cause {
    // Building
    CompileError,
    LinkError,
    NoMain,
    NotBuilt,
    CompilerStopped,
    NeedsWindows,
    NameNotUtf8,
    NeedsFlags,
    MissingHeader,
    MissingPackage,
    MissingModule,
    NeedsNewerVersion,
    NeedsPython2,
    PythonUnusable,
    MissingTool,
    HostUnsound,
    HostError,
    ValidatorFailed,
    Interrupted,

    // What was handed in
    NoFile,
    OnlyALink,
    OnlyADocument,
    OnlyAHeader,
    OtherLanguage,
    OnlyStarter,
    UnreadableFile,
    DamagedArchive,
    DamagedNotebook,
    ArchiveLeadsOutside,
    ArchiveTooLarge,
    ArchiveTooDeep,
    TooMuchSource,
    TooManyPrograms,
    AttemptsUnordered,

    // Learning to play it
    EndsAtOnce,
    PlaysComputer,
    TrialMetLimit,
    MovesNotLearned,
    StopsAtFirstMove,
    PlacesNothing,
    CellsTakeNoMark,
    TooFewCells,

    // The rules
    MissedLine,
    PlaysOnAfterWin,
    WinCalledTie,
    LastWinCalledTie,
    WinAlsoCalledTie,
    MissedTie,
    TieCalledWin,
    TieAlsoCalledWin,
    NoResult,
    FalseWin,
    EarlyTie,
    EarlyEnd,
    Crash,
    EndlessLoop,
    FreeCellRefused,
    SamePlayerTwice,
    WrongWinner,
    BothNamedWinners,
    WinnerNotNamed,
    NoFirstBoard,
    BoardMissing,
    BoardNeverShown,

    // Bad entries
    TurnLost,
    OverwritesCell,
    TakenCellCrash,
    TakenCellLoop,
    TakenCellEndsGame,
    TakenCellUpsetsGame,
    OffBoardAccepted,
    OffBoardCrash,
    OffBoardLoop,
    OffBoardEndsGame,
    OffBoardUpsetsGame,
    LetterAccepted,
    LetterCrash,
    LetterLoop,
    LetterEndsGame,
    LetterUpsetsGame,

    // Games that decide nothing
    MetOurLimit,
    AfterHangs,
    NotRepeated,
    VariesByRun,
    LostTrack,
    BoardOutOfStep,
    BoardUnreadable,
    ResultUnclear,
    ResultIsPicture,
    OnlyLoserNamed,
    BothAlwaysNamed,
    NumbersUnexplained,
    UnansweredQuestion,
    GameTooShort,

    // Cases
    WrongOutput,
    WrongExitStatus,
    WrongFile,
    Rejected,
    CaseCrash,
    CaseLoop,
    OtherEntries,

    // Rules for the source
    GlobalVariable,
    TooFewFunctions,
    NoBoardArray,
    UnnamedSize,
    LongMain,
    SourceNotC,
    SourceNotFollowed,
};

enum class Blame { Program, Host, Unclear };

enum class Status { Pass, Fail, Unknown };

struct CauseRow { // NOLINT(clang-analyzer-optin.performance.Padding): the order of the table.
    Cause cause;
    std::string_view id; ///< Scripts rely on it, so it never changes.
    Blame blame;
};

std::span<const CauseRow> allCauses();

std::string_view idOf(Cause cause);
Blame blameFor(Cause cause);

/// Only the program's own fault can cost points.
Status statusFor(Cause cause);

std::string_view statusName(Status status);

} // namespace ttt
