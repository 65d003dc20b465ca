// The checks that a bad entry is refused, and that the game then goes on as it would have.
#include "grade/checks/table.hpp"
#include "grade/read/deviation.hpp"
#include "io/text.hpp"

namespace ttt {
namespace {

/// In the order of Flaw, and of Harm::Kind.
constexpr Lesson REFUSALS[] = {lesson::TAKEN, lesson::OFF_BOARD, lesson::LETTER};
constexpr const char* HARMS[] = {"a mark is overwritten", "a mark is placed all the same",
                                 "the turn passes to the other player"};

/// "Enter 0 to quit" makes 0 a good entry.
bool isOfferedToQuit(const Game& trial, const Dialect& dialect) {
    const BadEntry& bad = trial.plan.badEntries.back();
    const std::string value = bad.field ? bad.fields[*bad.field] : "";
    return !value.empty() &&
           std::ranges::any_of(readTurn(trial.screen(trial.steps[0]), dialect).lines,
                               [&](const Phrase& line) {
                                   return line.mentions(Topic::Quit) && contains(line.text, value);
                               });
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
    const Lesson& refusing = REFUSALS[static_cast<std::size_t>(bad.flaw)];
    const Moment shown{bad.move, *deviation <= trial.movesTyped() ? trial.steps[*deviation].last
                                                                  : dialogue.last()};
    if (*deviation <= bad.move || trial.refusals.empty()) {
        return Finding::doubt(trial, shown, "the same moves go differently from run to run");
    }
    Lines entries;
    std::ranges::transform(trial.plan.badEntries, std::back_inserter(entries),
                           &BadEntry::description);
    const std::string after = "after " + joined(entries, " and then ") + ", ";
    const Moment refusal{bad.move, trial.refusals.back()};
    const bool ended = !dialogue.waitedAfter(shown.exchange);
    const bool endedItself = ended && howItEnded(dialogue) == "ends";

    if (endedItself && dialogue.last() <= refusal.exchange + 1 && isOfferedToQuit(trial, dialect)) {
        return {};
    }
    if (const auto harm = harmDone(trial, clean, dialect)) {
        return Finding::fail(trial, {bad.move, harm->exchange},
                             after + HARMS[static_cast<std::size_t>(harm->kind)],
                             harm->kind == Harm::Kind::TurnLost ? lesson::KEEPS_TURN : refusing);
    }
    if (ended && !endedItself) {
        return Finding::broke(trial, shown, after, "", refusing);
    }
    if (ended && *deviation < trial.plan.game.moves().size()) {
        return Finding::fail(trial, shown, after + "the program ends before the game is over",
                             refusing);
    }
    if (asksAQuestion(readTurn(dialogue.exchanges[refusal.exchange].reply, dialect)) && !ended &&
        *deviation == bad.move + 1) {
        return Finding::doubt(trial, refusal,
                              after + "the program asks something that could not be answered",
                              "--expect can script it.");
    }
    return Finding::fail(trial, shown,
                         after + "the game does not go on as it does without that entry", refusing);
}

} // namespace

Finding checkRefusal(const Records& records, Flaw flaw) {
    const Game& clean = records.games[records.clean];
    std::optional<Finding> finding;
    for (const Game& trial : records.games) {
        if (std::ranges::count(trial.plan.badEntries, flaw, &BadEntry::flaw) > 0) {
            finding = finding.value_or(Finding());
            if (trial.plan.badEntries.back().flaw == flaw) {
                finding->add(judgeTrial(trial, clean, records.dialect));
            }
        }
    }
    if (finding) {
        return *finding;
    }
    // Nothing could be tried, since even a game without bad entries does not get that far.
    Finding sooner = checkNoEarlyEnd(records);
    sooner.add(Finding::doubt(clean, clean.observed.last,
                              "the game does not last long enough to try this"));
    sooner.message += sooner.status == Status::Fail ? ", so no such entry can be refused" : "";
    return sooner;
}

} // namespace ttt
