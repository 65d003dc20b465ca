#include "grade/referee/trials.hpp"

#include "base/text.hpp"
#include "grade/read/deviation.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ttt {
namespace {

/// The bad entries of one turn. All but the last are known to be refused.
using BadTurn = std::vector<BadEntry>;

/// Bad turns that share one game, by the move at which each comes.
using Batch = std::map<std::size_t, BadTurn>;

Stage stageOf(BadEntryKind kind) {
    if (kind == BadEntryKind::Taken) {
        return Stage::TakenCell;
    }
    return kind == BadEntryKind::OffBoard ? Stage::OffBoard : Stage::NotANumber;
}

/// A kind of bad entry, and the field that it is in. A program asks again alike for all such.
using Form = std::tuple<BadEntryKind, std::optional<std::size_t>>;

/// What the trials of one program have shown so far.
struct TrialProgress {
    Trials trials;
    std::map<Form, Retry> retries; ///< The ways of going on that have worked.
    std::optional<std::string> offeredKey;
    std::set<Lines> takenCells; ///< Those that have been tried, each as its fields.
};

/// Puts bad entries into one clean game.
class Tester {
public:
    Tester(Runs& tree, const Dialect& ways, const std::vector<Game>& games, std::size_t index,
           TrialProgress& progress)
        : runs(tree), dialect(ways), convention(ways.convention), cleanIndex(index),
          clean(games[index]), whole(clean.plan.game), game(whole.after(comparableMoves(clean))),
          retries(progress.retries), offeredKey(progress.offeredKey),
          takenCells(progress.takenCells), trials(progress.trials) {}

    /// Gives the kinds that are refused, alone and twice in a row.
    std::vector<BadEntryKind> tryEachKind() {
        std::vector<BadEntryKind> refused;
        for (const BadEntryKind kind :
             {BadEntryKind::Taken, BadEntryKind::OffBoard, BadEntryKind::NotANumber}) {
            if (refusesEachAlone(kind)) {
                refused.push_back(kind);
            }
        }
        // Programs often check a second answer less well than the first. A kind that fails twice in
        // a row is not mixed with others, since they would then pay for the same bug.
        std::erase_if(refused, [&](BadEntryKind kind) { return !tryAll(pairs({kind}, kind)); });
        for (const BadEntryKind kind : refused) {
            std::vector<BadEntryKind> others = refused;
            std::erase(others, kind);
            tryAll(pairs(others, kind));
        }
        return refused;
    }

    /// True if it refuses each cell that this game takes in time, and that no trial has had yet.
    bool refusesOtherTakenCells() {
        std::vector<BadTurn> badTurns;
        for (std::size_t earlier = 0; earlier < game.moves().size(); ++earlier) {
            const BadEntry bad = takenCell(whole, ourTurnFrom(earlier + 1), earlier, convention);
            if (!takenCells.contains(bad.fields)) {
                badTurns.push_back({bad});
            }
        }
        return tryAll(badTurns);
    }

private:
    bool refusesEachAlone(BadEntryKind kind) {
        if (!tryAll(alone(badEntries(kind, whole, convention)))) {
            return false;
        }
        if (kind != BadEntryKind::OffBoard) {
            return true;
        }
        return refusesTwoDigits() && tryAll(alone(negativeEntries(whole, convention)));
    }

    std::size_t ourTurnFrom(std::size_t move) const {
        return clean.isComputersTurn(move) ? move + 1 : move;
    }

    /// A program may look at only the first digit of a 12, as first-digit-only.py does.
    bool refusesTwoDigits() {
        return mayTakeBothNumbersAtOnce() || tryAll(alone(twoDigitEntries(whole, convention)));
    }

    /// Gives each entry a turn of its own. One that falls on the computer's turn waits for ours.
    std::vector<BadTurn> alone(const std::vector<BadEntry>& entries) const {
        std::vector<BadTurn> badTurns;
        for (const BadEntry& bad : entries) {
            const std::size_t move = ourTurnFrom(bad.move);
            if (move < CELLS) {
                badTurns.push_back({movedTo(bad, move, whole, convention)});
            }
        }
        return badTurns;
    }

    /// Each entry of this kind once, wherever it comes in the game. One that is bad as a whole,
    /// such as a taken cell, is kept only if it is the first.
    std::vector<BadEntry> distinctEntries(BadEntryKind kind) const {
        std::vector<BadEntry> entries;
        std::set<EntryName> names;
        for (const BadEntry& bad : badEntries(kind, whole, convention)) {
            if (!bad.field && !entries.empty()) {
                continue;
            }
            if (names.insert(bad.name).second) {
                entries.push_back(bad);
            }
        }
        return entries;
    }

    /// The same mistake after so many moves. A taken cell becomes the one that was played last.
    BadEntry at(std::size_t move, const BadEntry& bad) const {
        return withKnownRetry(bad.kind == BadEntryKind::Taken
                                  ? takenCell(whole, move, move - 1, convention)
                                  : movedTo(bad, move, whole, convention));
    }

    /// Our turns but the first and the ninth of the game, each as the number of moves before it.
    std::vector<std::size_t> turnsForPairs() const {
        const std::size_t end = std::min<std::size_t>(game.moves().size(), CELLS - 1);
        std::vector<std::size_t> turns;
        for (std::size_t move = 1; move < end; ++move) {
            if (!clean.isComputersTurn(move)) {
                turns.push_back(move);
            }
        }
        return turns;
    }

    /// Each entry of the second kind after one of each first kind, on our turns in rotation.
    std::vector<BadTurn> pairs(const std::vector<BadEntryKind>& firstKinds,
                               BadEntryKind secondKind) const {
        const std::vector<std::size_t> turns = turnsForPairs();
        if (turns.empty()) {
            return {};
        }
        // Each player may have a copy of the code, as in second-player-asked-once.py. So the first
        // entry is listed twice, and comes on two turns in a row.
        std::vector<BadEntry> seconds = distinctEntries(secondKind);
        seconds.insert(seconds.begin(), seconds.front());

        std::vector<BadTurn> badTurns;
        for (const BadEntryKind kind : firstKinds) {
            const std::vector<BadEntry> firsts = distinctEntries(kind);
            for (const BadEntry& second : seconds) {
                const auto alike = std::ranges::find(firsts, second.field, &BadEntry::field);
                const std::size_t move = turns[badTurns.size() % turns.size()];
                const BadEntry first = at(move, alike == firsts.end() ? firsts.front() : *alike);
                // A program that asks again for the row alone cannot be given a bad column next.
                const bool secondCanFollow =
                    first.asksForWholeMove() || first.field == second.field;
                if (canTry(first) && secondCanFollow) {
                    badTurns.push_back({first, at(move, second)});
                }
            }
        }
        return badTurns;
    }

    /// True if the program may read 12 as row 1 and column 2, which makes it no bad entry. Only a
    /// board can show that it does not.
    bool mayTakeBothNumbersAtOnce() {
        if (convention.lowest.size() == 1) {
            return false;
        }
        if (convention.separator.empty() || !dialect.layout) {
            return true;
        }
        Dialect packed = dialect;
        packed.convention.separator = "";
        const std::optional<Game> trial = attempt({game.after(3)}, BadEntryKind::OffBoard, packed);
        const std::size_t before = clean.isComputersTurn(0) ? 1 : 0;
        return !trial || Turns(*trial, packed).provesLater(*trial, before);
    }

    /// Guesses how the program will ask again: as it did for this kind, or else as it did for a
    /// number off the board, or else as it did for a taken cell.
    BadEntry withKnownRetry(BadEntry bad) const {
        for (const BadEntryKind kind : {bad.kind, BadEntryKind::OffBoard, BadEntryKind::Taken}) {
            if (const auto known = retries.find({kind, bad.field}); known != retries.end()) {
                bad.retry = known->second;
                break;
            }
        }
        return bad;
    }

    bool canTry(const BadEntry& bad) const {
        // Nobody can enter 10 where each key is read at once: the 1 is already a move.
        const bool hasSeveralKeys = bad.field && bad.fields[*bad.field].size() > 1;
        if (hasSeveralKeys && clean.dialogue.readsSingleKeys) {
            return false;
        }
        return bad.move < game.moves().size();
    }

    /// True if the program recovers from all of them. Stops at the first from which it does not.
    /// An entry is tried by itself until we know how the program asks again after its like.
    bool tryAll(std::vector<BadTurn> badTurns) {
        std::erase_if(badTurns, [&](const BadTurn& turn) { return !canTry(turn.back()); });
        std::vector<Batch> batches;
        for (BadTurn& turn : badTurns) {
            BadEntry& bad = turn.back();
            if (bad.kind == BadEntryKind::Taken) {
                takenCells.insert(bad.fields);
            }
            bad = withKnownRetry(bad);
            if (retries.contains({bad.kind, bad.field})) {
                batchWithRoomAt(bad.move, batches)[bad.move] = turn;
            } else if (!tryEachRetry(turn)) {
                return false;
            }
        }
        return std::ranges::all_of(batches, [&](const Batch& batch) { return tryBatch(batch); });
    }

    static Batch& batchWithRoomAt(std::size_t move, std::vector<Batch>& batches) {
        for (Batch& batch : batches) {
            if (!batch.contains(move)) {
                return batch;
            }
        }
        return batches.emplace_back();
    }

    /// Plays them in one game and, only if that goes wrong, in a game each.
    bool tryBatch(const Batch& batch) {
        Plan plan{game};
        for (const auto& [move, turn] : batch) {
            plan.badEntries.insert(plan.badEntries.end(), turn.begin(), turn.end());
        }
        std::optional<Game> together = attempt(plan, plan.badEntries.back().kind, dialect);
        if (together && !firstDeviation(*together, clean, dialect)) {
            trials.games.push_back(std::move(*together));
            return true;
        }
        return std::ranges::all_of(batch,
                                   [&](const auto& entry) { return tryEachRetry(entry.second); });
    }

    /// We cannot tell what a program wants after a refusal, so each way of going on is tried. Keeps
    /// the game that recovers, or else the one in which we went on as a person would have.
    bool tryEachRetry(BadTurn turn) {
        BadEntry& bad = turn.back();
        std::vector<Retry> ways = bad.possibleRetries(convention, offeredKey);
        std::ranges::stable_partition(ways, [&](const Retry& way) {
            return way.asks == bad.retry.asks && way.acknowledgement == bad.retry.acknowledgement;
        });
        std::optional<Game> likeliest;
        bool boardChanged = false;
        for (const Retry& way : ways) {
            bad.retry = way;
            // If a bad entry costs the turn, a needless Enter would only hand it back.
            if (boardChanged && !way.acknowledgement.empty()) {
                continue;
            }
            std::optional<Game> made = attempt({game, turn}, bad.kind, dialect);
            // The budget is spent. An untried way might work, so only a hang is held against it.
            if (!made) {
                if (likeliest && likeliest->dialogue.timedOut()) {
                    break;
                }
                trials.unfinished.insert(bad.kind);
                return false;
            }
            if (!firstDeviation(*made, clean, dialect)) {
                retries.try_emplace({bad.kind, bad.field}, way);
                trials.games.push_back(std::move(*made));
                return true;
            }
            if (learnOfferedKey(*made)) {
                return tryEachRetry(turn);
            }
            boardChanged |= boardChangeIn(*made, clean, dialect).has_value();
            const bool retypesField =
                way.asks == Retry::Asks::BadFieldAtOnce && way.acknowledgement.empty();
            if (!likeliest || (retypesField && asksForFieldAgain(*made, clean))) {
                likeliest = std::move(made);
            }
        }
        if (likeliest) {
            trials.games.push_back(std::move(*likeliest));
        }
        return false;
    }

    /// True the first time that a refusal asks for a number, as in "Type 0 to go on".
    /// Program: zero-to-go-on.py.
    bool learnOfferedKey(const Game& trial) {
        if (offeredKey || trial.refusals.empty()) {
            return false;
        }
        const Turn refusal =
            readTurn(trial.dialogue.exchanges[trial.refusals.back()].reply, dialect);
        if (refusal.asksForMove || refusal.lines.empty()) {
            return false;
        }
        const Phrase& request = refusal.lines.back();
        Tokens numbers = request.tokens;
        std::erase_if(numbers, [](const std::string& token) { return !isDigit(token.front()); });
        const bool isForSomethingElse =
            request.mentions(Topic::Quit) || request.mentions(Topic::Move);
        if (numbers.size() == 1 && !isForSomethingElse) {
            offeredKey = numbers.front();
        }
        return offeredKey.has_value();
    }

    /// None if the budget for this kind is spent.
    std::optional<Game> attempt(Plan plan, BadEntryKind kind, const Dialect& typedAs) {
        plan.seed = clean.plan.seed;
        plan.clean = cleanIndex;
        try {
            return Game{play(runs, stageOf(kind), typedAs, plan)};
        } catch (const BudgetSpent&) {
            return std::nullopt;
        }
    }

    Runs& runs;
    const Dialect& dialect;
    const Convention& convention;
    std::size_t cleanIndex;
    const Game& clean;
    const TicTacToe& whole; ///< All the moves that were planned for `clean`.
    TicTacToe game;         ///< As many of them as the program follows.

    // These are the parts of the TrialProgress.
    std::map<Form, Retry>& retries;
    std::optional<std::string>& offeredKey;
    std::set<Lines>& takenCells;
    Trials& trials;
};

} // namespace

Trials playBadEntries(Runs& runs, const Dialect& dialect, const std::vector<Game>& games,
                      std::size_t clean) {
    TrialProgress progress;
    const std::vector<BadEntryKind> refused =
        Tester(runs, dialect, games, clean, progress).tryEachKind();
    // No move follows the last of a game, so its cell can be tried only in another game.
    bool refusesTakenCells = isOneOf(BadEntryKind::Taken, refused);
    for (std::size_t other = 0; refusesTakenCells && other < games.size(); ++other) {
        refusesTakenCells = Tester(runs, dialect, games, other, progress).refusesOtherTakenCells();
    }
    return std::move(progress.trials);
}

void addTrials(Records& records, Trials trials) {
    std::ranges::move(trials.games, std::back_inserter(records.games));
    records.unfinished = std::move(trials.unfinished);
}

} // namespace ttt
