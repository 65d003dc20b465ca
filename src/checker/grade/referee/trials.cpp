#include "grade/referee/trials.hpp"

#include "base/text.hpp"
#include "grade/read/deviation.hpp"

#include <algorithm>
#include <map>

namespace ttt {
namespace {

/// The bad entries of one turn. All but the last are known to be refused.
using BadTurn = std::vector<BadEntry>;

Stage stageOf(BadEntryKind kind) {
    if (kind == BadEntryKind::Taken) {
        return Stage::TakenCell;
    }
    return kind == BadEntryKind::OffBoard ? Stage::OffBoard : Stage::NotANumber;
}

class Tester {
public:
    Tester(Runs& tree, const Dialect& ways, const Game& model)
        : runs(tree), dialect(ways), convention(ways.convention), clean(model),
          whole(model.plan.game), game(model.plan.game.after(comparableMoves(model))) {}

    Trials run() {
        std::vector<BadEntryKind> refused;
        for (const BadEntryKind kind :
             {BadEntryKind::Taken, BadEntryKind::OffBoard, BadEntryKind::NotANumber}) {
            if (tryAll(alone(badEntries(kind, whole, convention))) &&
                (kind != BadEntryKind::OffBoard || refusesTwoDigits())) {
                refused.push_back(kind);
            }
        }
        // Programs often check a second answer less well than the first. A kind that fails twice in
        // a row is not mixed with others, since they would then pay for the same slip.
        std::erase_if(refused, [&](BadEntryKind kind) { return !tryAll(pairs({kind}, kind)); });
        for (const BadEntryKind kind : refused) {
            std::vector<BadEntryKind> others = refused;
            std::erase(others, kind);
            tryAll(pairs(others, kind));
        }
        return std::move(trials);
    }

private:
    using Form = std::tuple<BadEntryKind, std::optional<std::size_t>>;

    bool refusesTwoDigits() {
        return mayTakeBothNumbersAtOnce() || tryAll(alone(twoDigitEntries(whole, convention)));
    }

    /// One that falls on the computer's turn waits for ours.
    std::vector<BadTurn> alone(const std::vector<BadEntry>& entries) const {
        std::vector<BadTurn> badTurns;
        for (const BadEntry& bad : entries) {
            const std::size_t move = bad.move + (clean.isComputersTurn(bad.move) ? 1 : 0);
            if (move < CELLS) {
                badTurns.push_back({movedTo(bad, move, whole, convention)});
            }
        }
        return badTurns;
    }

    /// Each entry of this kind once, wherever it comes in the game.
    std::vector<BadEntry> kindsOf(BadEntryKind kind) const {
        std::vector<BadEntry> entries = badEntries(kind, whole, convention);
        std::set<EntryName> names;
        std::erase_if(entries, [&](const BadEntry& bad) {
            return (!bad.field && !names.empty()) || !names.insert(bad.name).second;
        });
        return entries;
    }

    BadEntry at(std::size_t move, const BadEntry& bad) const {
        return withKnownRetry(bad.kind == BadEntryKind::Taken
                                  ? takenCell(whole, move, move - 1, convention)
                                  : movedTo(bad, move, whole, convention));
    }

    /// Each entry of the second kind after one of each first kind, on our turns in rotation.
    std::vector<BadTurn> pairs(const std::vector<BadEntryKind>& firstKinds,
                               BadEntryKind secondKind) const {
        std::vector<std::size_t> turns;
        for (std::size_t move = 1; move < std::min<std::size_t>(game.moves().size(), CELLS - 1);
             ++move) {
            turns.insert(turns.end(), clean.isComputersTurn(move) ? 0 : 1, move);
        }
        std::vector<BadEntry> seconds = kindsOf(secondKind);
        seconds.insert(seconds.begin(),
                       seconds.front()); // Each player may have a copy of the code.
        std::vector<BadTurn> badTurns;
        for (const BadEntryKind kind : turns.empty() ? std::vector<BadEntryKind>() : firstKinds) {
            const std::vector<BadEntry> firsts = kindsOf(kind);
            for (const BadEntry& second : seconds) {
                const auto alike = std::ranges::find(firsts, second.field, &BadEntry::field);
                const std::size_t move = turns[badTurns.size() % turns.size()];
                const BadEntry first = at(move, alike == firsts.end() ? firsts.front() : *alike);
                if (canTry(first) && (first.asksForWholeMove() || first.field == second.field)) {
                    badTurns.push_back({first, at(move, second)});
                }
            }
        }
        return badTurns;
    }

    /// Then 12 is a row and a column. Only a board can show that it is not.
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

    /// A letter is most likely handled as a number off the board is.
    BadEntry withKnownRetry(BadEntry bad) const {
        for (const BadEntryKind kind : {BadEntryKind::Taken, BadEntryKind::OffBoard, bad.kind}) {
            const auto known = retries.find({kind, bad.field});
            bad.retry = known != retries.end() ? known->second : bad.retry;
        }
        return bad;
    }

    bool canTry(const BadEntry& bad) const {
        // Nobody can enter 10 where each key is read at once: the 1 is already a move.
        return bad.move < game.moves().size() &&
               !(clean.dialogue.readsSingleKeys && bad.field && bad.fields[*bad.field].size() > 1);
    }

    bool tryAll(std::vector<BadTurn> badTurns) {
        std::erase_if(badTurns, [&](const BadTurn& turn) { return !canTry(turn.back()); });
        std::vector<std::map<std::size_t, BadTurn>> batches;
        for (BadTurn& turn : badTurns) {
            BadEntry& bad = turn.back();
            bad = withKnownRetry(bad);
            if (!retries.contains({bad.kind, bad.field})) {
                if (!tryEachRetry(turn)) {
                    return false;
                }
                continue;
            }
            auto batch = std::ranges::find_if(
                batches, [&](auto& other) { return !other.contains(bad.move); });
            (batch != batches.end() ? *batch : batches.emplace_back())[bad.move] = turn;
        }
        return std::ranges::all_of(batches, [&](const auto& batch) {
            Plan plan{game};
            for (const auto& [move, turn] : batch) {
                plan.badEntries.insert(plan.badEntries.end(), turn.begin(), turn.end());
            }
            if (auto together = attempt(plan, plan.badEntries.back().kind, dialect);
                together && !firstDeviation(*together, clean, dialect)) {
                trials.games.push_back(std::move(*together));
                return true;
            }
            return std::ranges::all_of(
                batch, [&](const auto& entry) { return tryEachRetry(entry.second); });
        });
    }

    /// Keeps the game that recovers, or else the one in which we went on as a person would have.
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
            if (!made) { // A way that is left might work, unless the program hangs.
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
            if (!likeliest || (way.asks == Retry::Asks::BadFieldAtOnce &&
                               way.acknowledgement.empty() && asksForFieldAgain(*made, clean))) {
                likeliest = std::move(made);
            }
        }
        if (likeliest) {
            trials.games.push_back(std::move(*likeliest));
        }
        return false;
    }

    /// True the first time that a refusal asks for a number, as in "Type 0 to go on".
    bool learnOfferedKey(const Game& trial) {
        if (offeredKey || trial.refusals.empty()) {
            return false;
        }
        const Turn refusal =
            readTurn(trial.dialogue.exchanges[trial.refusals.back()].reply, dialect);
        if (refusal.asksForMove || refusal.lines.empty()) {
            return false;
        }
        Tokens numbers = refusal.lines.back().tokens;
        std::erase_if(numbers, [](const std::string& token) { return !isDigit(token.front()); });
        if (numbers.size() == 1 && !refusal.lines.back().mentions(Topic::Quit) &&
            !refusal.lines.back().mentions(Topic::Move)) {
            offeredKey = numbers.front();
        }
        return offeredKey.has_value();
    }

    /// None if the budget for this kind is spent.
    std::optional<Game> attempt(Plan plan, BadEntryKind kind, const Dialect& typedAs) {
        plan.seed = clean.plan.seed;
        try {
            return Game{play(runs, stageOf(kind), typedAs, plan)};
        } catch (const BudgetSpent&) {
            return std::nullopt;
        }
    }

    Runs& runs;
    const Dialect& dialect;
    const Convention& convention;
    const Game& clean;
    const TicTacToe& whole;
    TicTacToe game; ///< As far as the program follows it.
    std::map<Form, Retry> retries;
    std::optional<std::string> offeredKey;
    Trials trials;
};

} // namespace

Trials playBadEntries(Runs& runs, const Dialect& dialect, const Game& clean) {
    return Tester(runs, dialect, clean).run();
}

void addTrials(Records& records, Trials trials) {
    std::ranges::move(trials.games, std::back_inserter(records.games));
    records.unfinished = std::move(trials.unfinished);
}

} // namespace ttt
