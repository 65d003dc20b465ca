// The one pass from a program's records to a list of its faults.
//
// One bug shows in many games, and in the games of several checks. If each check judged its own
// games, a student would pay for that bug several times. So the work has four parts:
//
// - A Finding is what was seen: a cause, and the moment of a recorded game that shows it. It is a
//   failure if the cause blames the program, and otherwise a doubt, which costs nothing.
// - A Fault is what the finding is about, such as a win before the ninth move. It knows no points.
// - A Merit is something that the program was seen to do right.
// - The table in costs.cpp says which check each fault costs. A row may have an excuse: the fault
//   is free if another one explains it, and a merit shows that the check would otherwise be met.
//
// Take a program that never looks at the diagonal from 1,3 to 3,1. X completes it on the fifth
// move, and is answered with "Player O to move". That is a finding of Cause::MissedLine, filed
// under Fault::Win, which costs `wins`. The same diagonal is missed on the ninth move too, which is
// filed under Fault::LastWinOnMissedLine. That would cost `last-move-win`, but Fault::Win explains
// it, and the other lines have earned Merit::SomeWinsCalled, so it is free. A program that calls no
// win at all has the same two faults and no merit, and loses both checks.
//
// The parts of ruleOn all add to one ProgramRuling, and some read what is in it so far. Called too
// soon, they would find no fault there and give another mark, with no error. The order is:
//
// 1. rulingsOn judges each game that has no bad entries. It reads no faults.
// 2. ruleOnGameEnds files those findings, the early stops first, and gives all the merits.
// 3. ruleOnWinners, ruleOnBadEntries and notesOn each read what step 2 has filed: to say why there
//    was no win to name or no game to spoil, or to hold back after a game that ended too soon.
// 4. ruleOnComputer adds a note, so it follows notesOn, whose result replaces the list of notes.
//
// ruleOnBoards may come anywhere. Excuses are weighed only afterwards, by findingOn. CHECKS in
// tictactoe-grade(6) says what each check demands.
#pragma once

#include "grade/rule/finding.hpp"
#include "result/note.hpp"

#include <set>

namespace ttt {

/// What a finding is about. The table in costs.cpp says which check each costs.
enum class Fault {
    // A game reached its end, and the program got that wrong.
    Win,                 ///< A win before the ninth move, or playing on after every win.
    LastWin,             ///< A win on the ninth move.
    LastWinOnMissedLine, ///< The same, on a line that goes wrong in shorter games too.
    Tie,
    TieTakenForWin, ///< A win is called in a game that was to be tied, at its end or sooner.

    // A game went wrong before its end.
    FalseWin,    ///< It is called won, or just ends, while nobody has a line.
    RefusedCell, ///< A free cell is refused.
    OtherStop,   ///< Anything else, such as a crash or two moves in a row for one player.

    // An ending was never seen, since every game that leads to it went wrong before its end.
    WinBlocked,
    WinBlockedByChance,  ///< By a false win that other moves would avoid.
    WinBlockedByRefusal, ///< By the refusal of a free cell.
    LastWinBlocked,
    TieBlocked,
    GamesLeftOut, ///< Some games were not played, after too many had hung.

    // Each of these is a check of its own.
    Winner,    ///< The result does not name the right player.
    Board,     ///< The board is not shown.
    TakenCell, ///< This and the next two are bad entries that are not refused cleanly.
    OffBoard,
    Letter,

    // The computer plays wrongly.
    Response,             ///< It does not answer our move with one legal move.
    ResponseToMissedLine, ///< It moves after our win, on a line that the program misses.
    Beaten,
};

/// What a program was seen to do right. Without it, one fault does not explain another.
enum class Merit {
    SomeWinsCalled, ///< At least one win before the ninth move ends as it should.
    SomeWins,       ///< For one line and one side at least, all such wins do.
    MostWins,       ///< That is so for more than half of them, on a board that can be read.
    SomeLastWins,   ///< Some game that is won on the ninth move shows that this check can be met.
    SomeTies,       ///< At least one tie ends as it should.
};

struct ProgramRuling {
    std::vector<std::pair<Fault, Finding>> faults; ///< Doubts too: see Finding::status.
    std::set<Merit> merits;
    Parts wins; ///< How many of the 16 pairs of a line and a side work, for partial credit.
    Notes notes;
    std::optional<Note> extent; ///< How far we searched for a game that beats the computer.

    /// A finding with no cause is no fault, and is dropped.
    void add(Fault fault, const Finding& finding);
    void credit(Merit merit, bool earned);

    Finding worstOf(std::initializer_list<Fault> kinds) const;

    /// The worst that happened before a game's end.
    Finding worstStop() const;
};

/// The findings point into `records`.
ProgramRuling ruleOn(const Records& records);

} // namespace ttt
