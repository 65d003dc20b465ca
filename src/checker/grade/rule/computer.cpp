// The faults in how the computer plays.
#include "grade/model/finishes.hpp"
#include "grade/rule/parts.hpp"

namespace ttt {
namespace {

std::optional<Cause> causeOfResponse(const GameRuling& each) {
    switch (each.game->response) {
    case Response::Missing:
        return Cause::ReplyMissing;
    case Response::Overwrites:
        return Cause::ReplyOverwrites;
    case Response::Doubled:
        return Cause::ReplyDoubled;
    case Response::AfterEnd:
        return Cause::ReplyAfterEnd;
    default:
        // A game that we could not follow may hide a wrong move, so the doubt carries over.
        return each.finding.cause == Cause::LostTrack ? each.finding.cause : std::nullopt;
    }
}

void ruleOnResponses(const GameRulings& games, ProgramRuling& ruling) {
    for (const GameRuling& each : games) {
        const Game& game = *each.game;
        const std::optional<Cause> cause = causeOfResponse(each);
        // What is typed after the program has ended a game is no part of it.
        if (cause && game.observed.last.move == game.movesMade()) {
            const bool missed = cause == Cause::ReplyAfterEnd && missedLineIn(game, games).cause;
            ruling.add(missed ? Fault::ResponseToMissedLine : Fault::Response,
                       Finding::at(game, game.observed.last, *cause));
        }
    }
}

void ruleOnStrength(const Exploration& exploration, const GameRulings& games,
                    ProgramRuling& ruling) {
    const Cause cause = exploration.anotherLevelResists ? Cause::BeatenAtOneLevel : Cause::Beaten;
    Finding beaten;
    for (const GameRuling& each : games) {
        if (beatsComputer(*each.game)) {
            beaten.add(Finding::at(*each.game, each.game->observed.last, cause));
        }
    }
    const bool anyEnded = std::ranges::any_of(games, &GameRuling::onResult);
    const bool triedEnough = exploration.isComplete || (anyEnded && !exploration.mustBeComplete);
    if (!beaten.cause && !triedEnough) {
        beaten = {Cause::LinesLeftUntried};
    }
    ruling.add(Fault::Beaten, beaten);
}

/// What a pass of `unbeatable` rests on.
Note extentOf(const Exploration& exploration, std::size_t games) {
    if (!exploration.isComplete) {
        return {Note::Kind::NotEveryLine, {std::to_string(games)}};
    }
    return {exploration.seeds > 1 ? Note::Kind::EveryLineOfEachSeed : Note::Kind::EveryLine,
            {std::to_string(exploration.seeds)}};
}

} // namespace

void ruleOnComputer(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    ruleOnResponses(games, ruling);
    ruleOnStrength(records.exploration, games, ruling);
    ruling.extent = extentOf(records.exploration, games.size());
    FinishSet seen;
    for (const GameRuling& each : games) {
        if (each.game->reachedTheEnd()) {
            seen |= finishesOf(each.game->plan.game, each.game->computer.value_or(Mark::O));
        }
    }
    ruling.notes.push_back(
        {Note::Kind::FinishesSeen, {std::to_string(seen.count()), std::to_string(FINISHES)}});
}

} // namespace ttt
