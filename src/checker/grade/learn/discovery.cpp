#include "grade/learn/discovery.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/learn/blind.hpp"
#include "grade/learn/described.hpp"
#include "grade/learn/unplayable.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/vocabulary.hpp"
#include "process/exception.hpp"

namespace ttt {
namespace {

bool endsAtMovePrompt(const Dialogue& dialogue) {
    return seemsToAskForMove(dialogue.exchanges.back().reply);
}

/// Only at the first prompt that describes a move: later ones follow less likely answers.
std::optional<UnplayableRun> breakageIn(Runs& runs, const std::vector<Dialogue>& openings,
                                        const Hints& hints) {
    for (const Dialogue& opening : openings) {
        const auto described = describedConvention(opening.exchanges.back().reply);
        if (described && (hints.convention.empty() || hints.convention == described->name())) {
            return tryEachFirstMove(runs, {.opening = opening.entries(), .convention = *described});
        }
    }
    return std::nullopt;
}

std::optional<Dialect> blindDialectIn(Runs& runs, const std::vector<Dialogue>& openings,
                                      const Hints& hints) {
    for (const Dialogue& opening : openings) {
        for (const Convention& convention :
             namedConventionsAt(opening.exchanges.back().reply, hints.convention)) {
            if (Dialect dialect{.opening = opening.entries(), .convention = convention};
                winsBlind(runs, dialect)) {
                return dialect;
            }
        }
    }
    return std::nullopt;
}

/// The crash that follows the likeliest opening and a number, or else its last screen.
Discovery lastScreenOf(Runs& runs, const Dialogue& opening) {
    Lines lines = opening.entries();
    lines.insert(lines.end(), {"1", "1"});
    const Dialogue dialogue = runs.type(Stage::Replays, lines);
    const Ending ending = dialogue.ending.value_or(Ending());
    const bool crashed = ending.kind == Ending::Kind::Crashed ||
                         !uncaughtException(dialogue.exchanges.back().reply).empty();
    Cause cause = Cause::MovesNotLearned;
    if (crashed) {
        cause = Cause::TrialCrashed;
    } else if (!ending.exited()) {
        cause = Cause::TrialMetLimit;
    }
    return {.cause = cause, .evidence = dialogue, .reachedMovePrompt = endsAtMovePrompt(opening)};
}

/// For a program in which no entry was seen to move a mark.
Discovery withoutBoard(Runs& runs, std::vector<Dialogue> openings, const Hints& hints) {
    std::ranges::stable_partition(openings, endsAtMovePrompt);
    std::optional<UnplayableRun> unplayable;
    try {
        unplayable = breakageIn(runs, openings, hints);
        if (hints.opponent == Opponent::Person) {
            if (std::optional<Dialect> dialect = blindDialectIn(runs, openings, hints)) {
                return {.dialect = std::move(dialect)};
            }
        }
    } catch (const BudgetSpent&) {
        // The likeliest openings came first, so what we have by now must do.
    }
    if (unplayable) {
        return {.cause = unplayable->cause, .evidence = unplayable->evidence};
    }
    return lastScreenOf(runs, openings.front());
}

/// The opening with one line changed, in each way that its screens offer. One of these may choose
/// a harder level of the computer.
std::vector<Lines> otherChoicesIn(const Dialogue& opening) {
    const Lines typed = opening.entries();
    std::vector<Lines> others;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const Phrase screen(opening.exchanges[at].reply);
        for (const std::string& answer : likelyAnswers(screen.text, {}, Opponent::Computer)) {
            if (answer != typed[at] && screen.names({lowerCase(answer)})) {
                Lines other = typed;
                other[at] = answer;
                others.push_back(std::move(other));
            }
        }
    }
    return others;
}

/// For a program that plays only against the opponent that was not asked for. The evidence is one
/// move of ours, and what the program does next.
Discovery withOtherOpponent(Runs& runs, Dialect dialect) {
    const Cause cause =
        dialect.opponent == Opponent::Computer ? Cause::PlaysComputer : Cause::NoComputer;
    dialect.opponent = Opponent::Person;
    const GameRecord oneMove = play(runs, Stage::Games, dialect, {probeGames()[0].after(1)});
    return {.cause = cause, .evidence = oneMove.dialogue};
}

} // namespace

Discovery discover(Runs& runs, const Hints& hints) {
    const Dialogue start = runs.type(Stage::Search, hints.before);
    if (start.ending) {
        return {.cause = Cause::EndsAtOnce, .evidence = start};
    }
    const auto [sighting, openings] = searchFrom(runs, start, hints);
    if (!sighting) {
        return withoutBoard(runs, openings, hints);
    }
    const Dialect& dialect = sighting->dialect;
    if (dialect.opponent != hints.opponent) {
        return withOtherOpponent(runs, dialect);
    }
    Discovery found{.dialect = dialect};
    if (hints.before.empty()) {
        found.otherOpenings = otherChoicesIn(runs.type(Stage::Games, dialect.opening));
    }
    return found;
}

} // namespace ttt
