// The faults in how games end, and in how they get there.
#include "base/text.hpp"
#include "grade/model/suite.hpp"
#include "grade/rule/parts.hpp"
#include "result/graded.hpp"

#include <map>

namespace ttt {
namespace {

/// One ending that must be seen, such as one line won by one player. A game that went wrong sooner
/// says nothing about it, unless every game did.
struct Requirement {
    bool met = false; ///< Some game has shown that the program can get it right.
    Finding atTheEnd; ///< The worst of the games that reached it.
    Finding onTheWay; ///< The worst of those that did not.

    void add(const GameRuling& each) {
        met |= each.calledEarlyTie || each.endsRightly();
        if (each.onResult) {
            atTheEnd.add(each.finding);
        } else {
            onTheWay.add(each.finding);
        }
    }

    bool works() const { return met && !atTheEnd.cause; }

    /// What kept every game from this ending, or a pass if any got there.
    /// Program: false-line.cpp.
    Finding blockage() const { return met || atTheEnd.cause ? Finding() : onTheWay; }
};

bool isWonOnLastMove(const TicTacToe& game) {
    return game.winner() && game.moves().size() == CELLS;
}

/// A game that just ends too soon counts too, since its "X wins" may be in a language we lack.
/// Test: `rulings/a_stop_is_filed_by_its_cause`.
bool isFalseWin(const Finding& finding) {
    return finding.cause == Cause::FalseWin || finding.cause == Cause::EarlyEnd;
}

/// True if a false win came at a cell off the line to be won, which other moves would avoid.
/// Test: `rulings/a_blocked_ending_is_filed_by_what_blocks_it`.
bool isStoppedByChance(const GameRuling& each) {
    const TicTacToe& game = each.game->plan.game;
    const std::size_t move = each.finding.move;
    return isFalseWin(each.finding) && move > 0 &&
           !isOneOf(game.moves()[move - 1], winningLine(game));
}

/// Test: `rulings/a_stop_is_filed_by_its_cause`.
void ruleOnStops(const GameRulings& games, ProgramRuling& ruling) {
    for (const GameRuling& each : games) {
        if (each.onResult) {
            continue;
        }
        // A doubt about the last move says nothing against the moves before it.
        if (each.game->reachedTheEnd() && each.finding.status() != Status::Fail) {
            continue;
        }
        if (isFalseWin(each.finding)) {
            ruling.add(Fault::FalseWin, each.finding);
        } else if (each.finding.cause == Cause::FreeCellRefused) {
            ruling.add(Fault::RefusedCell, each.finding);
        } else {
            ruling.add(Fault::OtherStop, each.finding);
        }
    }
}

/// Each pair of a line and a side is a requirement of its own, and a share of the points.
void ruleOnWins(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    using Pair = std::pair<const Line*, std::size_t>;
    std::map<Pair, Requirement> pairs;
    std::set<Pair> stoppedByChance;
    for (const GameRuling& each : games) {
        const TicTacToe& game = each.game->plan.game;
        if (game.winner() && !isWonOnLastMove(game)) {
            const Pair pair(&winningLine(game), each.game->winningSide());
            pairs[pair].add(each);
            ruling.credit(Merit::SomeWinsCalled, each.endsRightly());
            if (isStoppedByChance(each)) {
                stoppedByChance.insert(pair);
            }
        }
    }
    int working = 0;
    int failing = 0;
    int blocked = 0;
    for (const auto& [pair, requirement] : pairs) {
        const Finding blockage = requirement.blockage();
        ruling.add(Fault::Win, requirement.atTheEnd);
        // Test: `rulings/a_blocked_ending_is_filed_by_what_blocks_it`.
        if (blockage.cause == Cause::FreeCellRefused) {
            ruling.add(Fault::WinBlockedByRefusal, blockage);
        } else if (stoppedByChance.contains(pair)) {
            ruling.add(Fault::WinBlockedByChance, blockage);
        } else {
            ruling.add(Fault::WinBlocked, blockage);
        }
        working += requirement.works() ? 1 : 0;
        failing += requirement.atTheEnd.status() == Status::Fail ? 1 : 0;
        blocked += blockage.status() == Status::Fail ? 1 : 0;
    }
    // A good computer never lets us have a line, so the pairs that no game reached pass.
    // Test: `rulings/most_wins_need_a_board_and_count_what_a_computer_prevents`.
    if (records.isAgainstComputer() && working > 0) {
        working += WIN_PAIRS - static_cast<int>(pairs.size());
    }
    // Other games than ours might get round what blocks a pair, unless no win works at all.
    if (working == 0) {
        failing += blocked;
    }
    ruling.wins = {working, WIN_PAIRS - working - failing, WIN_PAIRS};
    ruling.credit(Merit::SomeWins, working > 0);
    // With no board to read, the wins that seem to work may be false ones too.
    // Test: `rulings/most_wins_need_a_board_and_count_what_a_computer_prevents`.
    ruling.credit(Merit::MostWins, records.dialect.layout && working > WIN_PAIRS / 2);
}

void ruleOnLastWins(const GameRulings& games, ProgramRuling& ruling) {
    const auto playsOnAfterEarlierWin = [](const GameRuling& each) {
        return each.finding.cause == Cause::PlaysOnAfterWin &&
               !isWonOnLastMove(each.game->plan.game);
    };
    const bool neverStops = std::ranges::any_of(games, playsOnAfterEarlierWin);
    Requirement any;
    for (const GameRuling& each : games) {
        const TicTacToe& game = each.game->plan.game;
        if (!isWonOnLastMove(game)) {
            continue;
        }
        any.add(each);
        // It calls this win rightly. That it does not stop then is the bug that `wins` charges.
        if (neverStops && each.finding.cause == Cause::PlaysOnAfterWin) {
            ruling.add(Fault::Win, each.finding);
        } else if (each.onResult && each.finding.cause) {
            // A line that is always missed is charged once. Program: missed-diagonal.c.
            if (const Finding missed = missedLineIn(*each.game, games); missed.cause) {
                ruling.add(Fault::LastWinOnMissedLine, missed);
            } else {
                ruling.add(Fault::LastWin, each.finding);
            }
        }
    }
    ruling.add(Fault::LastWinBlocked, any.blockage());
    ruling.credit(Merit::SomeLastWins, any.met);
}

/// Each tied board is a requirement of its own.
void ruleOnTies(const GameRulings& games, ProgramRuling& ruling) {
    std::map<std::size_t, Requirement> boards;
    for (const GameRuling& each : games) {
        if (each.game->plan.game.checkDraw() || stoppedAsTied(*each.game)) {
            boards[boardCode(each.game->plan.game.board())].add(each);
            ruling.credit(Merit::SomeTies, each.endsRightly());
        }
    }
    for (const auto& [code, board] : boards) {
        const bool calledWin = board.atTheEnd.cause == Cause::TieCalledWin;
        ruling.add(calledWin ? Fault::TieTakenForWin : Fault::Tie, board.atTheEnd);
        const Finding blockage = board.blockage();
        // Test: `rulings/a_blocked_ending_is_filed_by_what_blocks_it`.
        ruling.add(isFalseWin(blockage) ? Fault::TieTakenForWin : Fault::TieBlocked, blockage);
    }
}

/// Against the computer no ending is planned, so a game that went wrong on the way blocks none in
/// particular. But `wins` must not pass if no game ended with a cell to spare, nor the other checks
/// if no game ended at all.
/// Test: `rulings/endings_that_were_never_seen_do_not_pass`.
void ruleOnEndingsNeverSeen(const GameRulings& finished, ProgramRuling& ruling) {
    Finding reason = ruling.worstStop();
    reason.add({Cause::GameTooShort});
    const auto fillsTheBoard = [](const GameRuling& each) {
        return isBoardFull(each.game->plan.game.board());
    };
    if (std::ranges::all_of(finished, fillsTheBoard)) {
        ruling.add(Fault::WinBlocked, reason);
    }
    if (finished.empty()) {
        ruling.add(Fault::LastWinBlocked, reason);
        ruling.add(Fault::TieBlocked, reason);
    }
}

} // namespace

void ruleOnGameEnds(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    ruleOnStops(games, ruling);
    GameRulings ended = games;
    if (records.isAgainstComputer()) {
        std::erase_if(ended, [](const GameRuling& each) { return !each.onResult; });
        ruleOnEndingsNeverSeen(ended, ruling); // It reads the stops that were just filed.
    }
    ruleOnWins(records, ended, ruling);
    ruleOnLastWins(ended, ruling);
    ruleOnTies(ended, ruling);
    // Test: `rulings/endings_that_were_never_seen_do_not_pass`.
    if (records.cutShort) {
        ruling.add(Fault::GamesLeftOut, {Cause::AfterHangs});
    }
}

} // namespace ttt
