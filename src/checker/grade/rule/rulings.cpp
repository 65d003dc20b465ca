#include "grade/rule/rulings.hpp"

#include "grade/model/suite.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

Cause causeOfWrongCall(const TicTacToe& game, Call call) {
    switch (call) {
    case Call::Both:
        return game.checkDraw() ? Cause::TieAlsoCalledWin : Cause::WinAlsoCalledTie;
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
    return causeOfBreakdown(game.dialogue, Cause::Crash, Cause::EndlessLoop);
}

class GameJudge {
public:
    explicit GameJudge(const Records& records) : announcements(records.games) {}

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
        const bool tied = game.plan.game.checkDraw();
        if (observed.end == End::PlaysOn) {
            if (!tied && std::ranges::any_of(observed.last.news, &Phrase::claimsWin)) {
                winCalled = announcements.resultIn(observed.last.news);
            }
            const Cause ofAWin = winCalled ? Cause::PlaysOnAfterWin : Cause::MissedLine;
            return Finding::at(game, observed.last, tied ? Cause::MissedTie : ofAWin);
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
        return Finding::at(game, observed.last, causeOfWrongCall(game.plan.game, call));
    }

    Announcements announcements;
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

} // namespace ttt
