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
    bool met = false;
    Finding own;   ///< The worst of the games that reached it.
    Finding fatal; ///< The worst of those that did not.

    void add(const GameRuling& each) {
        met |= each.calledEarlyTie || (each.onResult && !each.finding.cause);
        (each.onResult ? own : fatal).add(each.finding);
    }

    bool works() const { return met && !own.cause; }
    Finding blockage() const { return met || own.cause ? Finding() : fatal; }
};

bool isWonOnLastMove(const TicTacToe& game) {
    return game.winner() && game.moves().size() == CELLS;
}

/// In words that we know, or in others.
bool isFalseWin(const Finding& finding) {
    return finding.cause == Cause::FalseWin || finding.cause == Cause::EarlyEnd;
}

/// True if a false win came at a cell off the line to be won, which other moves would avoid.
bool isStoppedByChance(const GameRuling& each) {
    const TicTacToe& game = each.game->plan.game;
    const std::size_t move = each.finding.move;
    return isFalseWin(each.finding) && move > 0 &&
           !isOneOf(game.moves()[move - 1], winningLine(game));
}

void ruleOnStops(const GameRulings& games, ProgramRuling& ruling) {
    for (const GameRuling& each : games) {
        // A doubt about the last move says nothing against the moves before it.
        if (each.onResult ||
            (each.game->reachedTheEnd() && each.finding.status() != Status::Fail)) {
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

void ruleOnWins(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    using Pair = std::pair<const Line*, std::size_t>;
    std::map<Pair, Requirement> pairs;
    std::set<Pair> unlucky;
    for (const GameRuling& each : games) {
        const TicTacToe& game = each.game->plan.game;
        if (game.winner() && !isWonOnLastMove(game)) {
            const Pair pair(&winningLine(game), each.game->winningSide());
            pairs[pair].add(each);
            ruling.credit(Merit::SomeWinsCalled, each.onResult && !each.finding.cause);
            if (isStoppedByChance(each)) {
                unlucky.insert(pair);
            }
        }
    }
    int working = 0;
    int failing = 0;
    int blocked = 0;
    for (const auto& [pair, requirement] : pairs) {
        const Finding blockage = requirement.blockage();
        ruling.add(Fault::Win, requirement.own);
        if (blockage.cause == Cause::FreeCellRefused) {
            ruling.add(Fault::WinBlockedByRefusal, blockage);
        } else {
            ruling.add(unlucky.contains(pair) ? Fault::WinBlockedByChance : Fault::WinBlocked,
                       blockage);
        }
        working += requirement.works() ? 1 : 0;
        failing += requirement.own.status() == Status::Fail ? 1 : 0;
        blocked += blockage.status() == Status::Fail ? 1 : 0;
    }
    if (records.isAgainstComputer() && working > 0) { // Those that cannot be reached pass.
        working += WIN_PAIRS - static_cast<int>(pairs.size());
    }
    // Other games than ours might get round what blocks a pair, unless no win works at all.
    ruling.wins = {working, WIN_PAIRS - working - failing - (working == 0 ? blocked : 0),
                   WIN_PAIRS};
    ruling.credit(Merit::SomeWins, working > 0);
    // With no board to read, the wins that seem to work may be false ones too.
    ruling.credit(Merit::MostWins, records.dialect.layout && working > WIN_PAIRS / 2);
}

void ruleOnLastWins(const GameRulings& games, ProgramRuling& ruling) {
    Requirement any;
    for (const GameRuling& each : games) {
        const TicTacToe& game = each.game->plan.game;
        if (!isWonOnLastMove(game)) {
            continue;
        }
        any.add(each);
        if (each.onResult && each.finding.cause) {
            const Finding missed = missedLineIn(*each.game, games);
            ruling.add(missed.cause ? Fault::LastWinOnMissedLine : Fault::LastWin,
                       missed.cause ? missed : each.finding);
        }
    }
    ruling.add(Fault::LastWinBlocked, any.blockage());
    ruling.credit(Merit::SomeLastWins, any.met);
}

void ruleOnTies(const GameRulings& games, ProgramRuling& ruling) {
    std::map<std::size_t, Requirement> boards;
    for (const GameRuling& each : games) {
        if (each.game->plan.game.checkDraw() || stoppedAsTied(*each.game)) {
            boards[boardCode(each.game->plan.game.board())].add(each);
            ruling.credit(Merit::SomeTies, each.onResult && !each.finding.cause);
        }
    }
    for (const auto& [code, board] : boards) {
        const bool calledWin = board.own.cause == Cause::TieCalledWin;
        ruling.add(calledWin ? Fault::TieTakenForWin : Fault::Tie, board.own);
        const Finding blockage = board.blockage();
        ruling.add(isFalseWin(blockage) ? Fault::TieTakenForWin : Fault::TieBlocked, blockage);
    }
}

/// Against the computer no ending is planned, so none can be blocked. But nothing is known of a
/// program in which no game is won.
GameRulings finishedAmong(GameRulings games, ProgramRuling& ruling) {
    std::erase_if(games, [](const GameRuling& each) { return !each.onResult; });
    Finding fatal = ruling.worstStop();
    fatal.add({Cause::GameTooShort});
    if (std::ranges::all_of(games,
                            [](auto& each) { return isBoardFull(each.game->plan.game.board()); })) {
        ruling.add(Fault::WinBlocked, fatal);
    }
    if (games.empty()) {
        ruling.add(Fault::LastWinBlocked, fatal);
        ruling.add(Fault::TieBlocked, fatal);
    }
    return games;
}

} // namespace

void ruleOnGameEnds(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    ruleOnStops(games, ruling);
    const GameRulings ended = records.isAgainstComputer() ? finishedAmong(games, ruling) : games;
    ruleOnWins(records, ended, ruling);
    ruleOnLastWins(ended, ruling);
    ruleOnTies(ended, ruling);
    if (records.cutShort) {
        ruling.add(Fault::GamesLeftOut, {Cause::AfterHangs});
    }
}

} // namespace ttt
