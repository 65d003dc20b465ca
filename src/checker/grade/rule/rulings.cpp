#include "grade/rule/rulings.hpp"

#include "grade/model/suite.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

/// Programs: win-and-tie-together.py, same-ending-always.c, tie-names-a-winner.c,
/// ninth-move-tie.java, win-called-a-tie.c and one-word-win.py, in the order of the cases.
Cause causeOfWrongCall(const TicTacToe& game, Call call) {
    switch (call) {
    case Call::Both:
        return game.winner() ? Cause::WinAlsoCalledTie : Cause::TieAlsoCalledWin;
    case Call::Silence:
        return Cause::NoResult;
    case Call::Win:
        return Cause::TieCalledWin;
    case Call::Tie:
        return game.moves().size() == CELLS ? Cause::LastWinCalledTie : Cause::WinCalledTie;
    case Call::Unclear:
        break;
    }
    return Cause::ResultUnclear;
}

Cause breakdownIn(const Game& game) {
    // A computer that searches the whole game may only be slow while the board is nearly empty.
    constexpr std::size_t EARLY = 3;
    if (game.computer && game.dialogue.timedOut() && game.observed.last.move <= EARLY) {
        return Cause::MetOurLimit;
    }
    return causeOfBreakdown(game.dialogue, Cause::Crash, Cause::EndlessLoop);
}

/// True if the computer moves after most of our wins, as in computer-moves-after-losing.cpp.
/// Otherwise a move after one shows that the program has missed that line, as in
/// computer-empty-line-hides-win.c.
bool alwaysMovesOnceMore(const Records& records) {
    int balance = 0;
    for (const Game& game : records.games) {
        if (game.plan.badEntries.empty() && beatsComputer(game) && game.movesMade() < CELLS) {
            balance += game.response == Response::AfterEnd ? 1 : -1;
        }
    }
    return balance > 0;
}

/// True if we followed it to the move that ends it, or it stopped once nobody could win.
bool cameToItsResult(const Game& game) {
    const End end = game.observed.end;
    const bool followed = end == End::Stopped || end == End::PlaysOn || end == End::Broke;
    return (followed && game.reachedTheEnd()) || stoppedAsTied(game);
}

/// If the program's board is not the one that we think we played, its result may be right for its
/// own board. A refused cell, a repeated player and a false result are charged all the same.
/// Test: `rulings/a_failure_on_another_board_is_a_doubt`.
bool mayBeOurMisreading(const GameRuling& ruling) {
    const Observation& observed = ruling.game->observed;
    const bool isChargedAnyway =
        observed.end == End::SamePlayer || observed.end == End::Refused || ruling.falseResult;
    return !observed.inStep && ruling.finding.status() == Status::Fail && !isChargedAnyway;
}

class GameJudge {
public:
    explicit GameJudge(const Records& records)
        : announcements(records.games), movesOnceMore(alwaysMovesOnceMore(records)) {}

    GameRuling rule(const Game& game) const {
        GameRuling ruling{.game = &game, .falseResult = falseResultIn(game)};
        ruling.onResult = !ruling.falseResult && cameToItsResult(game);
        if (ruling.onResult) {
            ruling.finding = onResult(game, ruling.winCalled);
            if (!ruling.finding.cause) {
                ruling.finding = playAfterTie(game);
            }
        } else {
            ruling.finding = onTheWay(game, ruling);
        }
        if (mayBeOurMisreading(ruling)) {
            ruling.onResult = false;
            ruling.winCalled.reset();
            ruling.finding = Finding::at(game, game.observed.last, Cause::BoardOutOfStep);
        }
        return ruling;
    }

private:
    /// A program that starts its next game at once still asks for a move after a false "X wins", so
    /// only the words show that it has ended the game.
    /// Test: the traits `false-line restarts` in `faults`.
    std::optional<Moment> falseResultIn(const Game& game) const {
        for (const Moment& moment : game.observed.remarks) {
            if (announcements.endsGame(moment.news, true) &&
                canStillBeWon(game.plan.game.after(moment.move))) {
                return moment;
            }
        }
        return std::nullopt;
    }

    /// A tie may be called once nobody can win, but the game must then stop.
    /// Test: the trait `plays-after-dead-tie` in `faults`.
    Finding playAfterTie(const Game& game) const {
        for (const Moment& moment : game.observed.remarks) {
            if (announcements.endsGame(moment.news, true) &&
                announcements.soundsLikeTie(moment.news)) {
                return Finding::at(game, moment, Cause::PlaysOnAfterTie);
            }
        }
        return {};
    }

    /// True if it stopped in mid-game, and has exited or has words that end a game. Otherwise it
    /// may only have asked something that we do not understand.
    /// Test: `rulings/a_stop_in_mid_game_must_show_an_end`.
    bool endedTooSoon(const Observation& observed) const {
        const Phrases& news = observed.last.news;
        const bool showsAnEnd = observed.ending || std::ranges::any_of(news, &Phrase::claimsWin) ||
                                announcements.endsGame(news, false);
        return observed.end == End::Stopped && showsAnEnd;
    }

    // Tests: the traits `tie-at-eight` and `false-line` in `faults`.
    Cause causeOfEarlyEnd(const Phrases& news) const {
        if (announcements.soundsLikeTie(news)) {
            return Cause::EarlyTie;
        }
        return std::ranges::any_of(news, &Phrase::claimsWin) ? Cause::FalseWin : Cause::EarlyEnd;
    }

    /// For a game that did not come to its result.
    Finding onTheWay(const Game& game, GameRuling& ruling) const {
        const Observation& observed = game.observed;
        const Moment& moment = ruling.falseResult ? *ruling.falseResult : observed.last;
        if (ruling.falseResult || endedTooSoon(observed)) {
            const Cause cause = causeOfEarlyEnd(moment.news);
            ruling.calledEarlyTie = cause == Cause::EarlyTie && game.plan.game.checkDraw();
            return Finding::at(game, moment, cause);
        }
        switch (observed.end) {
        case End::PlaysOn: // The plan was cut short, to keep clear of a hang.
            return {};
        case End::Broke:
            return Finding::at(game, moment, breakdownIn(game));
        // last-cell-refused.c and never-switches-player.c hold these two.
        case End::Refused:
            return Finding::at(game, moment, Cause::FreeCellRefused);
        case End::SamePlayer:
            return Finding::at(game, moment, Cause::SamePlayerTwice);
        default:
            return Finding::at(game, moment, Cause::LostTrack);
        }
    }

    /// For a game that came to its result. Sets `winCalled` if the program called it a win.
    Finding onResult(const Game& game, std::optional<Phrases>& winCalled) const {
        const Observation& observed = game.observed;
        const bool won = game.plan.game.winner().has_value();
        // The computer answers our winning move, which it does not usually do.
        if (won && game.response == Response::AfterEnd && !movesOnceMore) {
            return Finding::at(game, observed.last, Cause::MissedLine);
        }
        if (observed.end == End::Broke) {
            return Finding::at(game, observed.last, breakdownIn(game));
        }
        if (observed.end == End::PlaysOn) {
            return won ? onPlayPastWin(game, winCalled) : onPlayPastTie(game);
        }
        return won ? onStopAtWin(game, winCalled) : onStopAtTie(game);
    }

    /// Another move is asked for, after "X wins" (plays-on-after-win.c) or with no word of the win
    /// (missed-diagonal.c).
    Finding onPlayPastWin(const Game& game, std::optional<Phrases>& winCalled) const {
        const Moment& last = game.observed.last;
        if (std::ranges::none_of(last.news, &Phrase::claimsWin)) {
            return Finding::at(game, last, Cause::MissedLine);
        }
        winCalled = announcements.resultIn(last.news);
        return Finding::at(game, last, Cause::PlaysOnAfterWin);
    }

    /// A tenth move is asked for, after "A draw" (the trait `asks-after-tie` in `faults`) or with
    /// no word of the tie (no-tie.c).
    static Finding onPlayPastTie(const Game& game) {
        const Moment& last = game.observed.last;
        const bool tieCalled = std::ranges::any_of(last.news, &Phrase::claimsTie);
        return Finding::at(game, last, tieCalled ? Cause::PlaysOnAfterTie : Cause::MissedTie);
    }

    Finding onStopAtWin(const Game& game, std::optional<Phrases>& winCalled) const {
        const Moment& last = game.observed.last;
        const Call call = announcements.callOfWin(game);
        // Where the words are unclear, a score such as "X has won 1 times" may be the result.
        if (call == Call::Unclear) {
            if (const std::optional<Phrase> credit = creditIn(last.news, Call::Win)) {
                winCalled = Phrases{*credit};
                return {};
            }
        }
        // A bare "Game over" can pass for a win, but has no name in it to judge.
        if (call == Call::Both || (call == Call::Win && announcements.winsSayWho())) {
            winCalled = announcements.resultIn(last.news);
        }
        if (call == Call::Win) {
            return {};
        }
        return Finding::at(game, last, causeOfWrongCall(game.plan.game, call));
    }

    Finding onStopAtTie(const Game& game) const {
        const Moment& last = game.observed.last;
        const Call call = announcements.callOfTie(game);
        const bool isToldByScore = call == Call::Unclear && creditIn(last.news, Call::Tie);
        if (call == Call::Tie || isToldByScore) {
            return {};
        }
        return Finding::at(game, last, causeOfWrongCall(game.plan.game, call));
    }

    Announcements announcements;
    bool movesOnceMore;
};

} // namespace

GameRulings rulingsOn(const Records& records) {
    const GameJudge judge(records);
    GameRulings rulings;
    for (const Game& game : records.games) {
        if (game.plan.badEntries.empty()) {
            rulings.push_back(judge.rule(game));
        }
    }
    return rulings;
}

Finding missedLineIn(const Game& won, const GameRulings& games) {
    const TicTacToe& game = won.plan.game;
    Finding missed;
    for (const GameRuling& each : games) {
        const TicTacToe& other = each.game->plan.game;
        const bool failsAtItsEnd =
            each.onResult && each.finding.status() == Status::Fail && each.game->reachedTheEnd();
        if (!failsAtItsEnd || other.moves().size() >= CELLS) {
            continue;
        }
        const bool sameSide = each.game->winningSide() == won.winningSide();
        if (sameSide &&
            holdsLine(game.board(), winningLine(other), game.winner().value_or(Mark::X))) {
            missed.add(each.finding);
        }
    }
    return missed;
}

} // namespace ttt
