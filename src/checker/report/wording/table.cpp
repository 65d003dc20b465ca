#include "report/wording/table.hpp"

#include "io/text.hpp"
#include "report/wording/lessons.hpp"

#include <algorithm>
#include <cassert>

namespace ttt {
namespace {

constexpr std::string_view TRY_SINGLE = "If the folder is one submission, pass --single.";
constexpr std::string_view TRY_EXPECT = "--expect compares exact text.";

constexpr std::string_view MARK_PLACED = "after {entries}, a mark is placed all the same";
constexpr std::string_view ENDS_GAME = "after {entries}, the program ends before the game is over";
constexpr std::string_view UPSETS_GAME =
    "after {entries}, the game does not go on as it does without that entry";

constexpr Wording WORDINGS[] = {
    {Cause::CompileError, "the source does not compile", lesson::COMPILE},
    {Cause::LinkError, "the source does not compile", lesson::LINK},
    {Cause::NoMain, "there is no main function", lesson::MAIN, TRY_SINGLE},
    {Cause::NotBuilt, "not run, because it was not built"},
    {Cause::CompilerStopped,
     "the compiler was stopped by a full disk, or by a limit on time, memory or space",
     {},
     "See that there is room in TMPDIR and that ulimit -a shows no low limit, or build it yourself "
     "and grade the executable."},
    {Cause::MissingHeader, "it needs the header {name}, which is not installed or handed in"},
    {Cause::MissingPackage,
     "it needs the Java package {name}, which is not installed or handed in"},
    {Cause::MissingModule,
     "it needs the Python module {name}, which is not installed or handed in",
     {},
     "Install that module for python3, or ask for the file."},
    {Cause::PythonUnusable, "python3 could not look at the source; it must be 3.10 or later"},
    {Cause::MissingTool, "it could not be graded: {missing}"},
    {Cause::HostUnsound, "it could not be graded: {unsound}"},
    {Cause::HostError, "it could not be graded: {detail}"},
    {Cause::ValidatorFailed,
     "the validator failed, so the output could not be judged",
     {},
     "{validator}"},
    {Cause::Interrupted, "not graded"},
    {Cause::NotRecorded, "the results do not say why"},

    {Cause::NoFile, "no file was handed in"},
    {Cause::OnlyLitter,
     "all of its files are hidden, or lie in a folder that tools make, such as venv",
     {},
     "If the work is among them, name that file as a PATH."},
    {Cause::OnlyALink, "it is a symbolic link", {}, "Name it as a PATH to follow it."},
    {Cause::OnlyADocument, "it is a document, not a program", {}, "Ask for the source file."},
    {Cause::OnlyAHeader, "it is a header with no source file", {}, TRY_SINGLE},
    {Cause::OtherLanguage,
     "it has no C, C++, Python or Java source",
     {},
     "Other languages are graded with -- PROGRAM."},
    {Cause::OnlyStarter,
     "every source file in it has the name of one of the teacher's, and was replaced",
     {},
     "Leave out of --starter the files that students fill in."},
    {Cause::UnreadableFile, "it cannot be read: {detail}"},
    {Cause::DamagedArchive, "the archive is damaged{at}"},
    {Cause::DamagedNotebook, "{name} cannot be read as a notebook"},
    {Cause::ArchiveLeadsOutside, "the archive points outside its folder{at}"},
    {Cause::ArchiveTooLarge,
     "the archive is past the limits on size and on the number of files{at}"},
    {Cause::ArchiveTooDeep, "archives are nested more than {name} deep"},
    {Cause::TooMuchSource, "there are over 200 source files, or one of over 2 MiB"},
    {Cause::TooManyPrograms, "there are over {name} programs in it"},
    {Cause::AttemptsUnordered,
     "there are several attempts, and their dates do not tell which is the newest",
     {},
     "Remove the older attempts, and grade again."},

    {Cause::EndsAtOnce, "the program {ends} before it asks for a move", {}, "{limit}"},
    {Cause::PlaysComputer,
     "it plays against the computer, and no game for two people was found",
     {},
     "If that is the assignment, pass --opponent computer."},
    {Cause::NoComputer,
     "it is a game for two people, and none against the computer was found",
     {},
     "If a menu leads to one, --before gives the lines to type."},
    {Cause::TrialMetLimit,
     "no game could be played, and in one trial the program {ends}",
     {},
     "{limit}"},
    {Cause::TrialCrashed,
     "no game could be played, and in one trial the program {ends}",
     {},
     "{hints}"},
    {Cause::MovesNotLearned, "no way of typing moves made the program play a game", {}, "{hints}"},
    {Cause::StopsAtFirstMove,
     "at its first prompt for a move, the program {ends} after {quote}, and no other cell lets the "
     "game go on",
     lesson::BROKE},
    {Cause::PlacesNothing,
     "at its first prompt for a move, {quote} puts no mark on the board, and nor does any other "
     "cell",
     lesson::BOARD},
    {Cause::CellsTakeNoMark,
     "at its first prompt for a move, {quote} puts no mark on the board, though some other cells "
     "do",
     lesson::FREE_CELL},
    {Cause::TooFewCells, "some cells take no mark, so no whole game could be played"},

    {Cause::MissedLine, "{result}, but the game goes on", lesson::MISSED_LINE},
    {Cause::PlaysOnAfterWin, "{result}, but the game goes on", lesson::GOES_ON},
    {Cause::WinCalledTie, "{result}, but the program calls it a tie", lesson::MISSED_LINE},
    {Cause::LastWinCalledTie, "{result}, but the program calls it a tie", lesson::WIN_CALLED_TIE},
    {Cause::WinAlsoCalledTie, "{result}, but the program calls both a win and a tie",
     lesson::WIN_CALLED_TIE},
    {Cause::MissedTie, "{result}, but the program asks for another move", lesson::MISSED_TIE},
    {Cause::PlaysOnAfterTie, "a tie is called after {moves}, but the game goes on",
     lesson::GOES_ON_TIED},
    {Cause::TieCalledWin, "{result}, but the program calls it a win", lesson::TIE_CALLED_WIN},
    {Cause::TieAlsoCalledWin, "{result}, but the program calls both a win and a tie",
     lesson::TIE_CALLED_WIN},
    {Cause::NoResult, "{result}, but no {outcome} is announced", lesson::NO_RESULT},
    {Cause::FalseWin,
     "a win is called after {moves}, when nobody has a line and somebody can still win",
     lesson::FALSE_WIN},
    {Cause::EarlyTie,
     "a tie is called after {moves}, when nobody has a line and somebody can still win",
     lesson::EARLY_END},
    {Cause::EarlyEnd,
     "the game ends after {moves}, when nobody has a line and somebody can still win",
     lesson::EARLY_END},
    {Cause::Crash, "{breakdown}", lesson::BROKE},
    {Cause::EndlessLoop, "{breakdown}", lesson::BROKE},
    {Cause::FreeCellRefused, "the free cell {cell} is refused", lesson::FREE_CELL},
    {Cause::SamePlayerTwice, "move {number} gets the same mark as the move before it",
     lesson::TURNS},
    {Cause::WrongWinner, "{result}, but the program says {quote}", lesson::WINNER},
    {Cause::BothNamedWinners, "{result}, but both players are named as winners", lesson::WINNER},
    {Cause::WinnerNotNamed, "{result}, but no winner is named, in this game or any other",
     lesson::NO_RESULT},
    {Cause::NoFirstBoard, "no board is shown before the first move", lesson::BOARD},
    {Cause::BoardMissing, "the current board is not shown after {moves}", lesson::BOARD},
    {Cause::BoardNeverShown, "the board is not shown between moves", lesson::BOARD},

    {Cause::TurnLost, "after {entries}, the turn passes to the other player", lesson::KEEPS_TURN},
    {Cause::OverwritesCell, "after {entries}, a mark is overwritten", lesson::TAKEN},
    {Cause::TakenCellCrash, "{breakdown}", lesson::TAKEN},
    {Cause::TakenCellLoop, "{breakdown}", lesson::TAKEN},
    {Cause::TakenCellEndsGame, ENDS_GAME, lesson::TAKEN},
    {Cause::TakenCellUpsetsGame, UPSETS_GAME, lesson::TAKEN},
    {Cause::OffBoardAccepted, MARK_PLACED, lesson::OFF_BOARD},
    {Cause::OffBoardCrash, "{breakdown}", lesson::OFF_BOARD},
    {Cause::OffBoardLoop, "{breakdown}", lesson::OFF_BOARD},
    {Cause::OffBoardEndsGame, ENDS_GAME, lesson::OFF_BOARD},
    {Cause::OffBoardUpsetsGame, UPSETS_GAME, lesson::OFF_BOARD},
    {Cause::LetterAccepted, MARK_PLACED, lesson::LETTER},
    {Cause::LetterCrash, "{breakdown}", lesson::LETTER},
    {Cause::LetterLoop, "{breakdown}", lesson::LETTER},
    {Cause::LetterEndsGame, ENDS_GAME, lesson::LETTER},
    {Cause::LetterUpsetsGame, UPSETS_GAME, lesson::LETTER},

    {Cause::ReplyMissing, "after the move at {cell}, the computer makes no move", lesson::REPLY},
    {Cause::ReplyOverwrites, "after the move at {cell}, the computer takes a cell that is not free",
     lesson::REPLY},
    {Cause::ReplyDoubled, "after the move at {cell}, the computer places more than one mark",
     lesson::ONE_REPLY},
    {Cause::ReplyAfterEnd, "{result}, but the computer still makes a move", lesson::LATE_REPLY},
    {Cause::Beaten, "{result}, so the computer has lost", lesson::UNBEATABLE},

    {Cause::MetOurLimit, "{breakdown}", {}, "{limit}"},
    {Cause::AfterHangs,
     "not tried in full, because the program had stopped answering in other runs"},
    {Cause::OutOfStarts, "not tried in full, because the program had been started too often"},
    {Cause::NotRepeated, "{failure}, but not when that game is played again"},
    {Cause::VariesByRun, "the same moves go differently from run to run"},
    {Cause::LostTrack, "after {moves} the program's answers could not be followed"},
    {Cause::BoardOutOfStep,
     "its board does not show the moves that were typed, so the game could not be judged"},
    {Cause::BoardUnreadable, "no board could be read in the output"},
    {Cause::ResultUnclear,
     "the game ends, but its words do not tell a win from a tie",
     {},
     TRY_EXPECT},
    {Cause::ResultIsPicture,
     "{result}, and the result is a picture, which could not be read",
     {},
     TRY_EXPECT},
    {Cause::OnlyLoserNamed,
     "{result}, and the result names only the other player, but not plainly as the winner",
     {},
     TRY_EXPECT},
    {Cause::BothAlwaysNamed,
     "{result}, and the result names both players just as when the other one wins",
     {},
     TRY_EXPECT},
    {Cause::NumbersUnexplained,
     "{result}, and X, who moves first, wins as player 2, with nothing to say who is which",
     {},
     TRY_EXPECT},
    {Cause::NamesCrossMarks,
     "{result}, and the program says {quote}, but its prompts too call a player by the other's "
     "mark",
     {},
     TRY_EXPECT},
    {Cause::NameUnclear, "{result}, and the result may name the other player", {}, TRY_EXPECT},
    {Cause::WinnerUnclear, "{result}, and the result does not say plainly which side has won"},
    {Cause::UnansweredQuestion,
     "after {entries}, the program asks something that could not be answered",
     {},
     "--expect can script it."},
    {Cause::GameTooShort, "the game does not last long enough to try this"},
    {Cause::BeatenAtOneLevel,
     "{result}, so the computer has lost, but after another choice in its menu it was not beaten",
     {},
     "--before gives the lines that choose the level to judge."},
    {Cause::LinesLeftUntried,
     "no game beat the computer, but not every line of play could be followed to its end"},

    {Cause::WrongOutput, "{mismatches}", lesson::CASE, "{options}"},
    {Cause::WrongExitStatus, "{mismatches}", lesson::CASE_STATUS, "{options}"},
    {Cause::WrongFile, "{mismatches}", lesson::CASE_FILE, "{options}"},
    {Cause::Rejected, "{mismatches}", lesson::CASE_REJECTED, "{validator}"},
    {Cause::CaseCrash, "{mismatches}", lesson::CASE_BROKE},
    {Cause::CaseLoop, "{mismatches}", lesson::CASE_BROKE},
    {Cause::NumbersUnclear,
     "{mismatches}",
     {},
     "Its numbers may be right in another order or another wording, so read its output."},
    {Cause::WordsDiffer,
     "{mismatches}",
     {},
     "This part of the case has no number, so its words were compared. Read whether they mean the "
     "same."},
    {Cause::OtherEntries,
     "the assignment's sample run does not match: the program takes other entries"},

    {Cause::GlobalVariable, "{place}: {name} is a global variable", lesson::GLOBALS},
    {Cause::TooFewFunctions, "{place}: main uses {functions}", lesson::FUNCTIONS},
    {Cause::NoBoardArray, "{place}: {board}", lesson::BOARD_ARRAY},
    {Cause::UnnamedSize, "{place}: the size [{found}] of {name} is not a named constant",
     lesson::CONSTANTS},
    {Cause::LongMain, "{place}: main has {found} lines of code", lesson::SMALL_MAIN},
    {Cause::SourceNotC, "the rules for the source are judged only in C and C++"},
    {Cause::SourceNotFollowed, "the source could not be followed, perhaps because of its macros"},
};

} // namespace

std::string_view hintOf(const Lesson& lesson, const std::vector<std::string>& files) {
    const HintsByLanguage& hints = lesson.byLanguage;
    // C++ comes first, because a program with both kinds of file is built as C++.
    const std::pair<std::string_view, std::string_view> byExtension[] = {
        {".cpp", hints.cpp},      {".cc", hints.cpp},   {".cxx", hints.cpp},
        {".c++", hints.cpp},      {".c", hints.c},      {".py", hints.python},
        {".ipynb", hints.python}, {".java", hints.java}};
    for (const auto& [extension, hint] : byExtension) {
        for (const std::string& file : files) {
            if (lowerCase(file).ends_with(extension)) {
                return hint.empty() ? lesson.hint : hint;
            }
        }
    }
    return lesson.hint;
}

const Wording& wordingOf(Cause cause) {
    const Wording* row = std::ranges::find(WORDINGS, cause, &Wording::cause);
    assert(row != std::end(WORDINGS));
    return *row;
}

std::string filled(std::string_view form, const Blanks& blanks) {
    std::string text;
    for (auto open = form.find('{'); open != std::string_view::npos; open = form.find('{')) {
        const std::size_t close = form.find('}', open);
        text.append(form.substr(0, open))
            .append(blanks.at(form.substr(open + 1, close - open - 1)));
        form.remove_prefix(close + 1);
    }
    return text.append(form);
}

} // namespace ttt
