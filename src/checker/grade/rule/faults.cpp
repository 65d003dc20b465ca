#include "grade/rule/faults.hpp"

#include "base/text.hpp"
#include "grade/rule/parts.hpp"

namespace ttt {
namespace {

void ruleOnBoards(const Records& records, const GameRulings& games, Ruling& ruling) {
    if (!records.dialect.layout) {
        const Game& first = records.games.front();
        const Moment early{2, first.steps[std::min<std::size_t>(first.movesTyped(), 2)].last};
        const bool neverDraws = records.dialect.habits.neverDraws;
        ruling.add(Fault::Board,
                   Finding::at(first, early,
                               neverDraws ? Cause::BoardNeverShown : Cause::BoardUnreadable));
        return;
    }
    for (const GameRuling& each : games) {
        const std::optional<Moment>& missing = each.game->observed.boardMissing;
        if (missing && (!each.falseResult || missing->move < each.falseResult->move)) {
            const Cause cause = missing->move == 0 ? Cause::NoFirstBoard : Cause::BoardMissing;
            ruling.add(Fault::Board, Finding::at(*each.game, *missing, cause));
        }
    }
}

/// Habits that are worth a word, and no points.
Notes notesOn(const Records& records, bool neverTooSoon) {
    Notes notes;
    const auto noteIf = [&](Note::Kind kind, const auto& applies) {
        if (std::ranges::any_of(records.games, [&](const Game& game) {
                return game.observed.end == Observation::End::Stopped && applies(game);
            })) {
            notes.push_back({kind});
        }
    };
    if (!records.dialect.opening.empty()) {
        notes.push_back({Note::Kind::TypedBefore, records.dialect.opening});
    }
    if (const auto& question = records.dialect.question) {
        notes.push_back({Note::Kind::TypedWithMoves, {question->answers[0], question->answers[1]}});
    }
    noteIf(Note::Kind::OMovesFirst,
           [](const Game& game) { return letterOf(game, Mark::X) == 'O'; });
    noteIf(Note::Kind::WaitsAfterGame,
           [](const Game& game) { return game.reachedTheEnd() && !game.observed.ending; });
    noteIf(Note::Kind::FinalBoardTwice,
           [](const Game& game) { return game.reachedTheEnd() && game.observed.boardDoubled; });
    noteIf(Note::Kind::TieWhenHopeless, [&](const Game& game) {
        return neverTooSoon && !game.reachedTheEnd() && stoppedAsTied(game) &&
               std::ranges::any_of(game.observed.last.news, &Phrase::claimsTie);
    });
    noteIf(Note::Kind::BreaksAfterResult, [](const Game& game) {
        return game.observed.ending &&
               (!game.observed.ending->exited() || !game.observed.exception.empty());
    });
    return notes;
}

} // namespace

void Ruling::add(Fault fault, const Finding& finding) {
    if (finding.cause) {
        faults.emplace_back(fault, finding);
    }
}

void Ruling::credit(Merit merit, bool earned) {
    if (earned) {
        merits.insert(merit);
    }
}

Finding Ruling::worstOf(std::initializer_list<Fault> kinds) const {
    Finding worst;
    for (const auto& [fault, finding] : faults) {
        if (isOneOf(fault, kinds)) {
            worst.add(finding);
        }
    }
    return worst;
}

Finding Ruling::worstStop() const {
    return worstOf({Fault::FalseWin, Fault::RefusedCell, Fault::OtherStop, Fault::GamesLeftOut});
}

Ruling ruleOn(const Records& records) {
    const GameRulings games = rulingsOn(records);
    Ruling ruling;
    ruleOnEndings(records, games, ruling);
    ruleOnWinners(records, games, ruling);
    ruleOnBoards(records, games, ruling);
    ruleOnBadEntries(records, ruling);
    ruling.notes = notesOn(records, !ruling.worstStop().cause);
    return ruling;
}

} // namespace ttt
