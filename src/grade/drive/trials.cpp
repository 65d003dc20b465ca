#include "grade/drive/trials.hpp"

#include "grade/checks/entries.hpp"
#include "grade/model/suite.hpp"

#include <algorithm>
#include <map>

namespace ttt {
namespace {

Lines operator+(Lines first, const Lines& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A bad entry, perhaps straight after another that the program is known to refuse.
struct Trial {
    BadEntry bad;
    std::string description = bad.description;
    Lines earlier;
};

/// One way of retrying, tried.
struct Attempt {
    bool recovered = false;
    bool harmed = false;
    Findings findings;
    std::string refusal; ///< What it printed after the bad entry.
    Lines typed;
};

class Tester {
public:
    Tester(const Candidate& tested, const Protocol& rules, const CleanGame& model)
        : candidate(tested), protocol(rules), convention(rules.convention), clean(model) {}

    std::vector<Check> run() {
        const auto taken = takenCells(clean.plan(), convention);
        auto offBoard = offBoardEntries(clean.plan(), convention);
        if (clean.readsSingleKeys()) { // Nobody can enter 10 there: the 1 is already a move.
            std::erase_if(offBoard, [](const BadEntry& bad) {
                return bad.fields[bad.field.value_or(0)].size() > 1;
            });
        }
        Findings takenFindings = tryEach(taken);
        Findings rangeFindings = tryEach(offBoard);

        // Programs often check a second answer less well than the first.
        const auto midGame = [](const std::vector<BadEntry>& entries) {
            return *std::ranges::find(entries, MID_GAME_MOVE, &BadEntry::move);
        };
        if (takenFindings.status() == Status::Pass) {
            takenFindings = tryEach({midGame(taken)}, midGame(taken));
        }
        if (takenFindings.status() == Status::Pass && rangeFindings.status() == Status::Pass) {
            rangeFindings = tryEach(offBoard, midGame(taken));
            takenFindings = tryEach({midGame(taken)}, midGame(offBoard));
        }
        return {takenFindings.toCheck("taken-cell"), rangeFindings.toCheck("out-of-range"),
                tryEach(letterEntries(clean.plan(), convention)).toCheck("non-number")};
    }

private:
    /// Two moves must follow an entry to show whose turn it left.
    bool canTry(const BadEntry& bad) const { return bad.move + 2 <= clean.length(); }

    /// Stops at the first failure: the entries come shortest first.
    Findings tryEach(const std::vector<BadEntry>& entries) {
        Findings findings;
        if (!canTry(entries.front())) {
            findings.doubt("the game does not last long enough to try this; no option helps");
        }
        for (const BadEntry& bad : entries) {
            if (canTry(bad) && findings.status() == Status::Pass) {
                findings = tryAllRetries({bad});
            }
        }
        return findings;
    }

    /// Those of `entries` that can come straight after `first`.
    Findings tryEach(const std::vector<BadEntry>& entries, const BadEntry& first) {
        Findings findings;
        const auto known = workingRetries.find(first.field);
        if (known == workingRetries.end() || !known->second.wantsWholeMove(first)) {
            return findings;
        }
        const Lines earlier =
            known->second.mistake(first, convention) + known->second.acknowledgement;
        for (const BadEntry& bad : entries) {
            if (bad.move == first.move && canTry(bad) && findings.status() == Status::Pass) {
                findings = tryAllRetries(
                    {bad, first.description + " and then " + bad.description, earlier});
            }
        }
        return findings;
    }

    Findings tryAllRetries(const Trial& trial) {
        const auto known = workingRetries.find(trial.bad.field);
        if (known != workingRetries.end() && attempt(trial, known->second).recovered) {
            return {};
        }
        std::optional<Findings> likeliest;
        bool harmed = false;
        for (const Retry& retry : possibleRetries(trial.bad, convention)) {
            // If a bad entry costs the turn, a needless Enter would only hand it back.
            if (harmed && !retry.acknowledgement.empty()) {
                break;
            }
            const Attempt made = attempt(trial, retry);
            harmed |= made.harmed;
            if (made.recovered) {
                workingRetries[trial.bad.field] = retry;
                return {};
            }
            // Report the way in which a person at the keyboard would have gone on.
            if (!likeliest ||
                (retry.asks == Retry::Asks::BadFieldAtOnce && retry.acknowledgement.empty() &&
                 clean.asksForFieldAgain(trial.bad, made.refusal))) {
                likeliest = made.findings;
            }
        }
        return likeliest.value_or(Findings());
    }

    Attempt attempt(const Trial& trial, const Retry& retry) {
        const BadEntry& bad = trial.bad;
        const Lines mistake = trial.earlier + retry.mistake(bad, convention);
        std::vector<Lines> script;
        Lines whole = protocol.routine.before;
        for (std::size_t move = 0; move < clean.length(); ++move) {
            const Cell cell = clean.plan().moves()[move];
            script.push_back(move == bad.move ? mistake + retry.correction(bad, cell, convention)
                                              : convention.move(cell));
            whole = whole + script.back();
        }
        // What broke the program once will again, and a flood or a hang is not worth a second wait.
        for (const Attempt& earlier : fatal) {
            if (std::ranges::mismatch(earlier.typed, whole).in1 == earlier.typed.end()) {
                return earlier;
            }
        }
        Attempt made;
        if (strayHangs >= 2) {
            made.findings.doubt(
                "entries were left out after others timed out; --timeout gives them longer");
            return made;
        }
        Sitting sitting(candidate, protocol.routine);
        for (const Lines& lines : script) {
            sitting.step(lines);
        }
        made.recovered = !clean.firstDeviation(sitting);
        if (!made.recovered) {
            made.typed = sitting.typed();
            const std::size_t refusedAt =
                std::min(clean.linesBefore(bad.move) + mistake.size(), made.typed.size());
            made.refusal = sitting.replyTo(refusedAt);
            made.harmed = !clean.visibleHarm(sitting, bad, refusedAt).empty();
            made.findings = clean.explain(sitting, bad, trial.description, refusedAt);
            strayHangs += sitting.timedOut() && made.typed.size() > refusedAt ? 1 : 0;
            if (!sitting.ending().value_or(Ending{}).exited()) {
                fatal.push_back(made);
            }
        }
        return made;
    }

    const Candidate& candidate;
    const Protocol& protocol;
    const Convention& convention;
    const CleanGame& clean;
    std::map<std::optional<std::size_t>, Retry> workingRetries; ///< By the field that was bad.
    std::vector<Attempt> fatal;
    int strayHangs = 0; ///< Those that came later than the bad entry itself.
};

} // namespace

std::vector<Check> inputChecks(const Candidate& candidate, const Protocol& protocol,
                               const Habits& habits) {
    const Series probes = probeGames();
    const CleanGame first(candidate, protocol, habits, probes[0]);
    if (first.length() >= CELLS - 1 || first.hung()) {
        return Tester(candidate, protocol, first).run();
    }
    const CleanGame second(candidate, protocol, habits, probes[1]);
    return Tester(candidate, protocol, second.length() > first.length() ? second : first).run();
}

} // namespace ttt
