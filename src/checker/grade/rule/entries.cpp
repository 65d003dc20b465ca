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

constexpr CausesAfterBadEntry AFTER_TAKEN_CELL = {.accepted = Cause::OverwritesCell,
                                                  .crash = Cause::TakenCellCrash,
                                                  .loop = Cause::TakenCellLoop,
                                                  .endsGame = Cause::TakenCellEndsGame,
                                                  .upsetsGame = Cause::TakenCellUpsetsGame};

constexpr CausesAfterBadEntry AFTER_OFF_BOARD = {.accepted = Cause::OffBoardAccepted,
                                                 .crash = Cause::OffBoardCrash,
                                                 .loop = Cause::OffBoardLoop,
                                                 .endsGame = Cause::OffBoardEndsGame,
                                                 .upsetsGame = Cause::OffBoardUpsetsGame};

constexpr CausesAfterBadEntry AFTER_LETTER = {.accepted = Cause::LetterAccepted,
                                              .crash = Cause::LetterCrash,
                                              .loop = Cause::LetterLoop,
                                              .endsGame = Cause::LetterEndsGame,
                                              .upsetsGame = Cause::LetterUpsetsGame};

CausesAfterBadEntry causesAfter(BadEntryKind kind) {
    if (kind == BadEntryKind::Taken) {
        return AFTER_TAKEN_CELL;
    }
    return kind == BadEntryKind::OffBoard ? AFTER_OFF_BOARD : AFTER_LETTER;
}

Cause causeOfChange(BoardChange::Kind change, BadEntryKind kind) {
    if (change == BoardChange::Kind::TurnLost) {
        return Cause::TurnLost;
    }
    // A taken cell that puts a mark somewhere else has overwritten nothing.
    const bool strayMark = kind == BadEntryKind::Taken && change == BoardChange::Kind::Placed;
    return strayMark ? Cause::TakenCellUpsetsGame : causesAfter(kind).accepted;
}

bool endedCleanly(const Dialogue& dialogue) {
    return dialogue.ending && dialogue.ending->exited() &&
           uncaughtException(dialogue.exchanges.back().reply).empty();
}

/// An entry that the program offers, as in "Enter 0 to give up", is a good one.
/// Program: zero-gives-up.py.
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

/// As in "Try again? (y/n)" or "Press q to quit", which our next move does not answer.
bool asksAQuestion(const Turn& refusal) {
    if (refusal.asksForMove || refusal.lines.empty()) {
        return false;
    }
    const Phrase& prompt = refusal.lines.back();
    return prompt.text.find_first_of("?/") != std::string::npos || prompt.mentions(Topic::Quit);
}

/// Holds a game with bad entries against the same game without them. The first rule that applies
/// names the cause.
Finding judgeTrial(const Game& trial, const Game& clean, const Dialect& dialect) {
    const auto deviation = firstDeviation(trial, clean, dialect);
    if (!deviation) {
        return {};
    }
    const Dialogue& dialogue = trial.dialogue;
    const BadEntry& bad = trial.plan.badEntries.back();
    const CausesAfterBadEntry causes = causesAfter(bad.kind);
    const Moment shown{bad.move, *deviation <= trial.movesMade() ? trial.steps[*deviation].last
                                                                 : dialogue.last()};
    // The two games differ before the bad entry, which therefore cannot be the cause.
    // Test: `rulings/a_game_that_differs_before_the_bad_entry_is_a_doubt`.
    if (*deviation <= bad.move || trial.refusals.empty()) {
        return Finding::at(trial, shown, Cause::VariesByRun);
    }
    const Moment refusal{bad.move, trial.refusals.back()};
    const bool ended = !dialogue.waitedAfter(shown.exchange);
    const bool endedItself = ended && endedCleanly(dialogue);

    const bool quitAtOnce = endedItself && dialogue.last() <= refusal.exchange + 1;
    if (quitAtOnce && isOffered(trial, dialect)) {
        return {};
    }
    // A board that shows the harm is the best evidence, as in overwrites-taken-cell.c.
    if (const auto change = boardChangeIn(trial, clean, dialect)) {
        return Finding::at(trial, {bad.move, change->exchange},
                           causeOfChange(change->kind, bad.kind));
    }
    // It crashed or looped, as index-exception.java and floods-on-letter.cpp do.
    if (ended && !endedItself) {
        return Finding::at(trial, shown, causeOfBreakdown(dialogue, causes.crash, causes.loop));
    }
    // It exited with moves still to come.
    // Test: `rulings/a_bad_entry_must_not_end_the_game`.
    if (ended && *deviation < trial.plan.game.moves().size()) {
        return Finding::at(trial, shown, causes.endsGame);
    }
    // It may only have asked something that we did not answer, which is a doubt.
    // Test: `rulings/a_question_after_a_bad_entry_is_a_doubt`.
    const bool stuckAtNextMove = !ended && *deviation == bad.move + 1;
    if (stuckAtNextMove &&
        asksAQuestion(readTurn(dialogue.exchanges[refusal.exchange].reply, dialect))) {
        return Finding::at(trial, refusal, Cause::UnansweredQuestion);
    }
    return Finding::at(trial, shown, causes.upsetsGame);
}

/// For a kind that could not be tried, since even a game without bad entries does not get that far.
/// That is charged only if no game at all reached its end.
Finding whyNotTried(const Records& records, const ProgramRuling& ruling) {
    Finding sooner;
    if (std::ranges::none_of(records.games, &Game::reachedTheEnd)) {
        sooner = ruling.worstStop();
    }
    if (sooner.status() == Status::Fail) {
        sooner.knockon = GameEvidence::Knockon::NoEntryRefused;
    }
    const Game& clean = records.games[records.clean];
    sooner.add(Finding::at(clean, clean.observed.last, Cause::GameTooShort));
    return sooner;
}

Finding findingOnKind(const Records& records, BadEntryKind kind, const ProgramRuling& ruling) {
    Finding finding;
    bool wasTried = false;
    for (const Game& trial : records.games) {
        const std::vector<BadEntry>& entries = trial.plan.badEntries;
        if (std::ranges::count(entries, kind, &BadEntry::kind) == 0) {
            continue;
        }
        wasTried = true;
        // A trial that went wrong is kept only if all but its last entry are known to be refused.
        if (entries.back().kind == kind) {
            finding.add(judgeTrial(trial, records.games[trial.plan.clean], records.dialect));
        }
    }
    if (records.unfinished.contains(kind)) {
        finding.add({Cause::OutOfStarts});
        return finding;
    }
    return wasTried ? finding : whyNotTried(records, ruling);
}

} // namespace

void ruleOnBadEntries(const Records& records, ProgramRuling& ruling) {
    ruling.add(Fault::TakenCell, findingOnKind(records, BadEntryKind::Taken, ruling));
    ruling.add(Fault::OffBoard, findingOnKind(records, BadEntryKind::OffBoard, ruling));
    ruling.add(Fault::Letter, findingOnKind(records, BadEntryKind::NotANumber, ruling));
}

} // namespace ttt
