#include "grade/checks/rulings.hpp"

#include "grade/model/suite.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

constexpr const char* TRY_EXPECT = "--expect compares exact text.";

class Referee {
public:
    explicit Referee(const Records& records)
        : convention(records.dialect.convention), announcements(records.games) {}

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
        if (!observed.inStep && ruling.finding.status == Status::Fail &&
            observed.end != End::SamePlayer && observed.end != End::Refused &&
            !ruling.falseResult) {
            ruling.onResult = false;
            ruling.winCalled.reset();
            ruling.finding = Finding::doubt(game, observed.last,
                                            "its board does not show the moves that were typed, so "
                                            "the game could not be judged");
        }
        return ruling;
    }

private:
    Finding onTheWay(const Game& game, GameRuling& ruling) const {
        const Observation& observed = game.observed;
        const Moment& moment = ruling.falseResult ? *ruling.falseResult : observed.last;
        const std::string when =
            "after " + std::to_string(moment.move) + (moment.move == 1 ? " move" : " moves");
        const bool win = std::ranges::any_of(moment.news, &Phrase::claimsWin);
        const bool evident = observed.ending || win || announcements.endsGame(moment.news, false);
        if (ruling.falseResult || (observed.end == End::Stopped && evident)) {
            const bool tie = announcements.soundsLikeTie(moment.news);
            ruling.calledEarlyTie = tie && game.plan.game.checkDraw();
            const std::string call = tie ? "a tie is called " : "a win is called ";
            return Finding::fail(game, moment,
                                 (tie || win ? call : "the game ends ") + when +
                                     ", when nobody has a line and somebody can still win",
                                 win && !tie ? lesson::FALSE_WIN : lesson::EARLY_END);
        }
        switch (observed.end) {
        case End::PlaysOn: // The plan was cut short, to keep clear of a hang.
            return {};
        case End::Broke:
            return Finding::broke(game, moment, "", ' ' + when + " of a legal game", lesson::BROKE);
        case End::Refused:
            return Finding::fail(game, moment,
                                 "the free cell " +
                                     convention.cellName(game.plan.game.moves()[moment.move - 1]) +
                                     " is refused",
                                 lesson::FREE_CELL);
        case End::SamePlayer:
            return Finding::fail(game, moment,
                                 "move " + std::to_string(moment.move) +
                                     " gets the same mark as the move before it",
                                 lesson::TURNS);
        default:
            return Finding::doubt(game, moment,
                                  when + " the program's answers could not be followed");
        }
    }

    Finding onResult(const Game& game, std::optional<Phrases>& winCalled) const {
        const Observation& observed = game.observed;
        const bool tied = game.plan.game.checkDraw();
        const std::string fact = describeResult(game, convention) + ", but ";
        const auto fail = [&](const char* what, const Lesson& lesson) {
            return Finding::fail(game, observed.last, fact + what, lesson);
        };
        if (observed.end == End::PlaysOn) {
            if (!tied && std::ranges::any_of(observed.last.news, &Phrase::claimsWin)) {
                winCalled = announcements.resultIn(observed.last.news);
            }
            return tied ? fail("the program asks for another move", lesson::MISSED_TIE)
                        : fail("the game goes on",
                               winCalled ? lesson::GOES_ON : lesson::MISSED_LINE);
        }
        if (observed.end == End::Broke) {
            return Finding::broke(game, observed.last, fact, "", lesson::BROKE);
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
        return miscalled(game, call);
    }

    Finding miscalled(const Game& game, Call call) const {
        const Observation& observed = game.observed;
        const bool tied = game.plan.game.checkDraw();
        const auto fail = [&](const char* what, const Lesson& lesson) {
            return Finding::fail(game, observed.last,
                                 describeResult(game, convention) + ", but " + what, lesson);
        };
        const Lesson& mixedUp =
            game.plan.game.moves().size() == CELLS ? lesson::WIN_CALLED_TIE : lesson::MISSED_LINE;
        switch (call) {
        case Call::Both:
            return fail("the program calls both a win and a tie",
                        tied ? lesson::FALSE_WIN : mixedUp);
        case Call::Silence:
            return fail(tied ? "no tie is announced" : "no win is announced", lesson::NO_RESULT);
        case Call::Win:
            return fail("the program calls it a win", lesson::FALSE_WIN);
        case Call::Tie:
            return fail("the program calls it a tie", mixedUp);
        default:
            return Finding::doubt(game, observed.last,
                                  "the game ends, but its words do not tell a win from a tie",
                                  TRY_EXPECT);
        }
    }

    const Convention& convention;
    Announcements announcements;
};

} // namespace

std::vector<GameRuling> rulingsOn(const Records& records) {
    const Referee referee(records);
    std::vector<GameRuling> rulings;
    for (const Game& game : records.games) {
        if (game.plan.badEntries.empty()) {
            rulings.push_back(referee.rule(game));
        }
    }
    return rulings;
}

} // namespace ttt
