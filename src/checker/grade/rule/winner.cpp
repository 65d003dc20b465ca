// A result must name no wrong player. This file chooses the wins that can show that, and says what
// follows if there are none. WinnerJudge reads their words.
#include "grade/rule/parts.hpp"
#include "grade/rule/winner_judge.hpp"

namespace ttt {
namespace {

/// The won games, by what they can show about the winner's name.
struct WonGames {
    std::vector<CalledWin> called;
    Finding outOfStep; ///< The worst win that was called on a board that is not the one we played.
    Finding uncalled;  ///< The worst win that was not called in words that could name anybody.
};

/// If the win itself was missed, that is the cause to report, and the missing name only follows.
/// Program: only-says-goodbye.py.
Finding whyUnnamed(const GameRuling& ruling) {
    if (ruling.finding.status() != Status::Fail) {
        return Finding::at(*ruling.game, ruling.game->observed.last, Cause::WinnerNotNamed);
    }
    Finding deeper = ruling.finding;
    deeper.knockon = GameEvidence::Knockon::NoWinnerNamed;
    return deeper;
}

WonGames wonGamesAmong(const GameRulings& games) {
    WonGames won;
    for (const GameRuling& ruling : games) {
        const Game& game = *ruling.game;
        const bool reachedAWin = game.plan.game.winner() && ruling.onResult;
        if (ruling.winCalled && !game.observed.inStep) {
            won.outOfStep.add(Finding::at(game, game.observed.last, Cause::BoardOutOfStep));
        } else if (ruling.winCalled) {
            won.called.push_back({&game, *ruling.winCalled});
        } else if (reachedAWin && ruling.finding.status() != Status::Unknown) {
            won.uncalled.add(whyUnnamed(ruling));
        }
    }
    return won;
}

/// A program that calls no win has named no winner, and must not pass for want of a wrong name.
/// Test: `rulings/with_no_called_win_no_winner_is_named`.
Finding findingWithoutCalledWins(const WonGames& won, const ProgramRuling& soFar) {
    if (won.outOfStep.cause) {
        return won.outOfStep;
    }
    if (won.uncalled.status() == Status::Fail || soFar.merits.contains(Merit::MostWins)) {
        return won.uncalled;
    }
    // Whatever kept the wins from being seen has kept the names from being seen too.
    return soFar.worstOf({Fault::Win, Fault::WinBlocked, Fault::WinBlockedByChance,
                          Fault::WinBlockedByRefusal, Fault::GamesLeftOut});
}

/// True if we have won, and one more move would give the computer a line as well.
bool computerCouldWinToo(const Game& game, Mark computer) {
    return game.winningSide() == 0 &&
           !cellsThatCompleteALine(game.plan.game.board(), computer).empty();
}

/// True if the program may be naming the winner of another board than ours. "I win" is then the
/// echo of a fault that another check charges, and no wrong name.
/// Test: `rulings/the_computer_may_have_won_on_its_own_board`.
bool mayHaveOtherWinner(const Game& game, const ProgramRuling& soFar) {
    if (!game.computer) {
        return false;
    }
    // The computer was seen to move after our win, and may have made a line of its own.
    const bool couldWinToo = computerCouldWinToo(game, *game.computer);
    if (couldWinToo && game.response == Response::AfterEnd) {
        return true;
    }
    // A program that misjudges lines may have done the same unseen. Its last move, if that was not
    // drawn, need not be the one that we assumed either.
    const bool misjudgesLines =
        soFar.worstOf({Fault::Win, Fault::FalseWin}).status() == Status::Fail;
    return misjudgesLines && (couldWinToo || game.response == Response::Assumed);
}

/// A wrong name is only a doubt if it may be we who have mixed up the players.
Finding sparedIfUnsure(Finding finding, const Records& records, const ProgramRuling& soFar) {
    if (finding.status() != Status::Fail) {
        return finding;
    }
    if (finding.game->observed.promptsCrossMarks) {
        // "Player O to move" puts an X on the board, so "Player O wins" may mean either of them.
        // Test: the trait `crossed-names` in `variety`.
        finding.cause = Cause::NamesCrossMarks;
    } else if (!records.dialect.layout && soFar.worstStop().cause == Cause::FalseWin) {
        // After false wins on a board that cannot be read, nothing shows who really had the line.
        // Program: unseen-turn-never-passes.c.
        finding.cause = Cause::BoardUnreadable;
    }
    return finding;
}

Finding findingOnWinners(const Records& records, const GameRulings& games,
                         const ProgramRuling& soFar) {
    const WonGames won = wonGamesAmong(games);
    if (won.called.empty()) {
        return findingWithoutCalledWins(won, soFar);
    }
    const WinnerJudge judge(won.called);
    Finding finding;
    for (const CalledWin& win : won.called) {
        if (!mayHaveOtherWinner(*win.game, soFar)) {
            finding.add(judge.judge(win));
        }
    }
    return sparedIfUnsure(finding, records, soFar);
}

} // namespace

void ruleOnWinners(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    ruling.add(Fault::Winner, findingOnWinners(records, games, ruling));
}

} // namespace ttt
