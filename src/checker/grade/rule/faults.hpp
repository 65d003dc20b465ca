// The one pass from a program's records to a list of its faults.
#pragma once

#include "grade/rule/finding.hpp"
#include "result/note.hpp"

#include <set>

namespace ttt {

/// What a finding is about. The table in costs.cpp says which check each costs.
enum class Fault {
    // At the end of a game
    Win,                 ///< One before the ninth move.
    LastWin,             ///< One on the ninth move.
    LastWinOnMissedLine, ///< The same, on a line that goes wrong in shorter games too.
    Tie,
    TieTakenForWin,

    // On the way there
    FalseWin,
    RefusedCell,
    OtherStop,

    // An ending that no game reached, because of one of those
    WinBlocked,
    WinBlockedByChance, ///< By a false win that other moves would avoid.
    WinBlockedByRefusal,
    LastWinBlocked,
    TieBlocked,
    GamesLeftOut,

    Winner,
    Board,
    TakenCell,
    OffBoard,
    Letter,

    // Of the computer
    Response,
    ResponseToMissedLine, ///< It came after a line that the program misses.
    Beaten,
};

/// What a program was seen to do right. Without it, one fault does not explain another.
enum class Merit { SomeWinsCalled, SomeWins, MostWins, SomeLastWins, SomeTies };

struct ProgramRuling {
    std::vector<std::pair<Fault, Finding>> faults; ///< Doubts too: see Finding::status.
    std::set<Merit> merits;
    Parts wins;
    Notes notes;
    std::optional<Note> extent; ///< Of the search for a game that beats the computer.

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
