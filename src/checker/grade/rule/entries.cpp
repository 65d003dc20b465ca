// A bad entry must be refused, and the game must then go on as it would have.
#include "base/text.hpp"
#include "grade/read/deviation.hpp"
#include "grade/rule/parts.hpp"
#include "process/exception.hpp"

namespace ttt {
namespace {

/// What each way of going wrong is called, after one kind of bad entry.
struct CausesAfterBadEntry {
    Cause accepted;
    Cause crash;
    Cause loop;
    Cause endsGame;
    Cause upsetsGame;
};

/// In the order of BadEntryKind.
constexpr CausesAfterBadEntry CAUSES_AFTER_BAD_ENTRY[] = {
    {Cause::OverwritesCell, Cause::TakenCellCrash, Cause::TakenCellLoop, Cause::TakenCellEndsGame,
     Cause::TakenCellUpsetsGame},
    {Cause::OffBoardAccepted, Cause::OffBoardCrash, Cause::OffBoardLoop, Cause::OffBoardEndsGame,
     Cause::OffBoardUpsetsGame},
    {Cause::LetterAccepted, Cause::LetterCrash, Cause::LetterLoop, Cause::LetterEndsGame,
     Cause::LetterUpsetsGame},
};

Cause causeOfChange(BoardChange::Kind change, BadEntryKind kind) {
    if (change == BoardChange::Kind::TurnLost) {
        return Cause::TurnLost;
    }
    const bool strayMark = kind == BadEntryKind::Taken && change == BoardChange::Kind::Placed;
    return strayMark ? Cause::TakenCellUpsetsGame
                     : CAUSES_AFTER_BAD_ENTRY[static_cast<std::size_t>(kind)].accepted;
}

bool endedCleanly(const Dialogue& dialogue) {
    return dialogue.ending && dialogue.ending->exited() &&
           uncaughtException(dialogue.exchanges.back().reply).empty();
}

/// An entry that the program offers, as in "Enter 0 to give up", is a good one.
bool isOffered(const Game& trial, const Dialect& dialect) {
    const BadEntry& bad = trial.plan.badEntries.back();
    const Phrases lines = readTurn(trial.screen(trial.steps[0]), dialect).lines;
    if (!bad.field || lines.empty()) {
        return false;
    }
    const std::string& value = bad.fields[*bad.field];
    const auto offersToQuit = [&](const Phrase& line) {
        return line.mentions(Topic::Quit) && contains(line.text, value);
    };
    return lines.back().hasWord(value) || std::ranges::any_of(lines, offersToQuit);
}

bool asksAQuestion(const Turn& refusal) {
    return !refusal.asksForMove && !refusal.lines.empty() &&
           (refusal.lines.back().text.find_first_of("?/") != std::string::npos ||
            refusal.lines.back().mentions(Topic::Quit));
}

Finding judgeTrial(const Game& trial, const Game& clean, const Dialect& dialect) {
    const auto deviation = firstDeviation(trial, clean, dialect);
    if (!deviation) {
        return {};
    }
    const Dialogue& dialogue = trial.dialogue;
    const BadEntry& bad = trial.plan.badEntries.back();
    const CausesAfterBadEntry& causes = CAUSES_AFTER_BAD_ENTRY[static_cast<std::size_t>(bad.kind)];
    const Moment shown{bad.move, *deviation <= trial.movesMade() ? trial.steps[*deviation].last
                                                                 : dialogue.last()};
    if (*deviation <= bad.move || trial.refusals.empty()) {
        return Finding::at(trial, shown, Cause::VariesByRun);
    }
    const Moment refusal{bad.move, trial.refusals.back()};
    const bool ended = !dialogue.waitedAfter(shown.exchange);
    const bool endedItself = ended && endedCleanly(dialogue);

    if (endedItself && dialogue.last() <= refusal.exchange + 1 && isOffered(trial, dialect)) {
        return {};
    }
    if (const auto change = boardChangeIn(trial, clean, dialect)) {
        return Finding::at(trial, {bad.move, change->exchange},
                           causeOfChange(change->kind, bad.kind));
    }
    if (ended && !endedItself) {
        return Finding::at(trial, shown, causeOfBreakdown(dialogue, causes.crash, causes.loop));
    }
    if (ended && *deviation < trial.plan.game.moves().size()) {
        return Finding::at(trial, shown, causes.endsGame);
    }
    if (asksAQuestion(readTurn(dialogue.exchanges[refusal.exchange].reply, dialect)) && !ended &&
        *deviation == bad.move + 1) {
        return Finding::at(trial, refusal, Cause::UnansweredQuestion);
    }
    return Finding::at(trial, shown, causes.upsetsGame);
}

Finding findingOnKind(const Records& records, BadEntryKind kind, const ProgramRuling& ruling) {
    const Game& clean = records.games[records.clean];
    std::optional<Finding> finding;
    for (const Game& trial : records.games) {
        if (std::ranges::count(trial.plan.badEntries, kind, &BadEntry::kind) > 0) {
            finding = finding.value_or(Finding());
            if (trial.plan.badEntries.back().kind == kind) {
                finding->add(judgeTrial(trial, clean, records.dialect));
            }
        }
    }
    if (records.unfinished.contains(kind)) {
        finding = finding.value_or(Finding());
        finding->add({Cause::OutOfStarts});
    }
    if (finding) {
        return *finding;
    }
    // Nothing could be tried, since even a game without bad entries does not get that far.
    // That is charged only if no other game would have served.
    Finding sooner =
        std::ranges::any_of(records.games, &Game::reachedTheEnd) ? Finding() : ruling.worstStop();
    if (sooner.status() == Status::Fail) {
        sooner.knockon = GameEvidence::Knockon::NoEntryRefused;
    }
    sooner.add(Finding::at(clean, clean.observed.last, Cause::GameTooShort));
    return sooner;
}

} // namespace

void ruleOnBadEntries(const Records& records, ProgramRuling& ruling) {
    ruling.add(Fault::TakenCell, findingOnKind(records, BadEntryKind::Taken, ruling));
    ruling.add(Fault::OffBoard, findingOnKind(records, BadEntryKind::OffBoard, ruling));
    ruling.add(Fault::Letter, findingOnKind(records, BadEntryKind::NotANumber, ruling));
}

} // namespace ttt
