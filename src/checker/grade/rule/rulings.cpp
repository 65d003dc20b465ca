#include "grade/rule/rulings.hpp"

#include "grade/model/suite.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

Cause causeOfWrongCall(const TicTacToe& game, bool tied, Call call) {
    switch (call) {
    case Call::Both:
        return tied ? Cause::TieAlsoCalledWin : Cause::WinAlsoCalledTie;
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

/// True if the computer moves after most of our wins. Otherwise a move after one shows that the
/// program has missed that line.
bool alwaysMovesOnceMore(const Records& records) {
    int balance = 0;
    for (const Game& game : records.games) {
        if (game.plan.badEntries.empty() && beatsComputer(game) && game.movesMade() < CELLS) {
            balance += game.response == Response::AfterEnd ? 1 : -1;
        }
    }
    return balance > 0;
}

class GameJudge {
public:
    explicit GameJudge(const Records& records)
        : announcements(records.games), movesOnceMore(alwaysMovesOnceMore(records)) {}

    GameRuling rule(const Game& game) const {
        GameRuling ruling{&game};
        const Observation& observed = game.observed;
        const auto remark = std::ranges::find_if(observed.remarks, [&](const Moment& moment) {
            return announcements.endsGame(moment.news, true) &&
                   canStillBeWon(game.plan.game.after(moment.move));
        });
        ruling.falseResult =
            remark != observed.remarks.end() ? std::optional(*remark) : std::nullopt;
        const bool followed = observed.end == End::Stopped || observed.end == End::PlaysOn ||
                              observed.end == End::Broke;
        ruling.onResult =
            !ruling.falseResult && ((followed && game.reachedTheEnd()) || stoppedAsTied(game));
        ruling.finding =
            ruling.onResult ? onResult(game, ruling.winCalled) : onTheWay(game, ruling);
        if (ruling.onResult && !ruling.finding.cause) {
            ruling.finding = playAfterTie(game);
        }
        if (!observed.inStep && ruling.finding.status() == Status::Fail &&
            observed.end != End::SamePlayer && observed.end != End::Refused &&
            !ruling.falseResult) {
            ruling.onResult = false;
            ruling.winCalled.reset();
            ruling.finding = Finding::at(game, observed.last, Cause::BoardOutOfStep);
        }
        return ruling;
    }

private:
    /// A tie may be called once nobody can win, but the game must then stop.
    Finding playAfterTie(const Game& game) const {
        for (const Moment& moment : game.observed.remarks) {
            if (announcements.endsGame(moment.news, true) &&
                announcements.soundsLikeTie(moment.news)) {
                return Finding::at(game, moment, Cause::PlaysOnAfterTie);
            }
        }
        return {};
    }

    Finding onTheWay(const Game& game, GameRuling& ruling) const {
        const Observation& observed = game.observed;
        const Moment& moment = ruling.falseResult ? *ruling.falseResult : observed.last;
        const bool win = std::ranges::any_of(moment.news, &Phrase::claimsWin);
        const bool evident = observed.ending || win || announcements.endsGame(moment.news, false);
        if (ruling.falseResult || (observed.end == End::Stopped && evident)) {
            const bool tie = announcements.soundsLikeTie(moment.news);
            ruling.calledEarlyTie = tie && game.plan.game.checkDraw();
            const Cause otherwise = win ? Cause::FalseWin : Cause::EarlyEnd;
            return Finding::at(game, moment, tie ? Cause::EarlyTie : otherwise);
        }
        switch (observed.end) {
        case End::PlaysOn: // The plan was cut short, to keep clear of a hang.
            return {};
        case End::Broke:
            return Finding::at(game, moment, breakdownIn(game));
        case End::Refused:
            return Finding::at(game, moment, Cause::FreeCellRefused);
        case End::SamePlayer:
            return Finding::at(game, moment, Cause::SamePlayerTwice);
        default:
            return Finding::at(game, moment, Cause::LostTrack);
        }
    }

    Finding onResult(const Game& game, std::optional<Phrases>& winCalled) const {
        const Observation& observed = game.observed;
        const bool tied = !game.plan.game.winner();
        if (game.response == Response::AfterEnd && !tied && !movesOnceMore) {
            return Finding::at(game, observed.last, Cause::MissedLine);
        }
        if (observed.end == End::PlaysOn) {
            if (!tied && std::ranges::any_of(observed.last.news, &Phrase::claimsWin)) {
                winCalled = announcements.resultIn(observed.last.news);
            }
            const Cause ofAWin = winCalled ? Cause::PlaysOnAfterWin : Cause::MissedLine;
            const bool tieCalled = std::ranges::any_of(observed.last.news, &Phrase::claimsTie);
            const Cause ofATie = tieCalled ? Cause::PlaysOnAfterTie : Cause::MissedTie;
            return Finding::at(game, observed.last, tied ? ofATie : ofAWin);
        }
        if (observed.end == End::Broke) {
            return Finding::at(game, observed.last, breakdownIn(game));
        }
        const Call call = tied ? announcements.callOfTie(game) : announcements.callOfWin(game);
        const Call right = tied ? Call::Tie : Call::Win;
        const auto credit =
            call == Call::Unclear ? creditIn(observed.last.news, right) : std::nullopt;
        if (!tied &&
            (credit || call == Call::Both || (call == Call::Win && announcements.winsSayWho()))) {
            winCalled = credit ? Phrases{*credit} : announcements.resultIn(observed.last.news);
        }
        if (call == right || credit) {
            return {};
        }
        return Finding::at(game, observed.last, causeOfWrongCall(game.plan.game, tied, call));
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
        if (each.onResult && each.finding.status() == Status::Fail && each.game->reachedTheEnd() &&
            other.moves().size() < CELLS && each.game->winningSide() == won.winningSide() &&
            holdsLine(game.board(), winningLine(other), game.winner().value_or(Mark::X))) {
            missed.add(each.finding);
        }
    }
    return missed;
}

} // namespace ttt
