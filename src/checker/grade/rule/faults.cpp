#include "grade/rule/faults.hpp"

#include "base/text.hpp"
#include "grade/rule/parts.hpp"

#include <map>

namespace ttt {
namespace {

/// A board that we cannot read may still be there. But if two different first moves get the very
/// same reply, that reply has no board in it. Program: never-draws-board.c.
Finding findingOnUnreadBoards(const Records& records, const GameRulings& games) {
    std::map<std::string, std::set<int>> cellsByReply;
    for (const GameRuling& each : games) {
        const Game& game = *each.game;
        // A question at every move may be a menu that offers the board, which we never chose.
        if (!game.waitedAfter(1) || records.dialect.question) {
            continue;
        }
        std::set<int>& cells = cellsByReply[game.screen(game.steps[1])];
        cells.insert(game.plan.game.moves()[0].index());
        if (cells.size() > 1) {
            return Finding::at(game, {1, game.steps[1].last}, Cause::BoardNeverShown);
        }
    }
    const Game& first = records.games.front();
    return Finding::at(first, first.observed.last, Cause::BoardUnreadable);
}

void ruleOnBoards(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    if (!records.dialect.layout) {
        ruling.add(Fault::Board, findingOnUnreadBoards(records, games));
        return;
    }
    for (const GameRuling& each : games) {
        const std::optional<Moment>& missing = each.game->observed.boardMissing;
        if (!missing) {
            continue;
        }
        // Once the program has called the game over, it owes us no more boards.
        if (!each.falseResult || missing->move < each.falseResult->move) {
            const Cause cause = missing->move == 0 ? Cause::NoFirstBoard : Cause::BoardMissing;
            ruling.add(Fault::Board, Finding::at(*each.game, *missing, cause));
        }
    }
}

/// Habits that are worth a word, and no points. `neverTooSoon` is true if no game went wrong before
/// its end. Otherwise a tie that is called early may be a bug, and no habit.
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
           [](const Game& game) { return !game.computer && letterOf(game, Mark::X) == 'O'; });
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

void ProgramRuling::add(Fault fault, const Finding& finding) {
    if (finding.cause) {
        faults.emplace_back(fault, finding);
    }
}

void ProgramRuling::credit(Merit merit, bool earned) {
    if (earned) {
        merits.insert(merit);
    }
}

Finding ProgramRuling::worstOf(std::initializer_list<Fault> kinds) const {
    Finding worst;
    for (const auto& [fault, finding] : faults) {
        if (isOneOf(fault, kinds)) {
            worst.add(finding);
        }
    }
    return worst;
}

Finding ProgramRuling::worstStop() const {
    return worstOf({Fault::FalseWin, Fault::RefusedCell, Fault::OtherStop, Fault::GamesLeftOut});
}

ProgramRuling ruleOn(const Records& records) {
    const GameRulings games = rulingsOn(records);
    ProgramRuling ruling;
    ruleOnGameEnds(records, games, ruling); // First: see the top of faults.hpp.
    ruleOnWinners(records, games, ruling);
    ruleOnBoards(records, games, ruling);
    ruleOnBadEntries(records, ruling);
    ruling.notes = notesOn(records, !ruling.worstStop().cause);
    if (records.isAgainstComputer()) {
        ruleOnComputer(records, games, ruling);
    }
    return ruling;
}

} // namespace ttt
