#include "grade/referee/computer_games.hpp"

#include "grade/read/deviation.hpp"
#include "grade/referee/hangs.hpp"
#include "grade/referee/steering.hpp"
#include "grade/referee/trials.hpp"

namespace ttt {
namespace {

/// Under few seeds, a computer that plays at random never reaches some lines. Only the first few
/// can be played out in full.
constexpr unsigned SEEDS = 48;
constexpr unsigned FIRST_SEEDS = 6;

/// Games are played one by one, since each is steered by those before it.
class SteeredGames {
public:
    SteeredGames(Runs& tree, Dialect ways) : dialect(std::move(ways)), runs(tree) {}

    /// Learns the program's habits, and whether a seed makes any difference to it.
    std::vector<Game> playProbes() {
        std::vector<GameRecord> probes;
        for (unsigned seed = 0; seed < FIRST_SEEDS; ++seed) {
            for (const TicTacToe& model : probeGames()) {
                if (!hangs.areTooMany()) {
                    const GameRecord& probe = probes.emplace_back(playOne(seed, inOrderOf(model)));
                    hangs.note(probe, probe.plan.game);
                }
            }
        }
        dialect.habits = learnHabits(probes, dialect);
        const std::size_t perSeed = probeGames().size();
        for (std::size_t at = perSeed; at < probes.size(); ++at) {
            if (!std::ranges::equal(probes[at].plan.game.moves(),
                                    probes[at - perSeed].plan.game.moves())) {
                seeds = FIRST_SEEDS;
            }
        }
        std::vector<Game> games;
        for (std::size_t at = 0; at < std::min(probes.size(), seeds * perSeed); ++at) {
            // Only now can we tell what a program that still waits is waiting for.
            const Chooser again = inOrderOf(probeGames()[at % perSeed]);
            games.push_back(learnFrom(probes[at].dialogue.timedOut()
                                          ? probes[at]
                                          : playOne(probes[at].plan.seed, again)));
        }
        return games;
    }

    /// None once every line has been tried, or too many games have hung.
    std::optional<Game> playNext() { return playAmong(seeds > 1 ? SEEDS : 1); }

    /// Plays on, up to so many games, while each can be followed and none is won.
    std::optional<Game> seekWin(std::size_t games) {
        for (; games > 0 && followedAll; --games) {
            if (std::optional<Game> game = playAmong(seeds); !game || beatsComputer(*game)) {
                return game;
            }
        }
        return std::nullopt;
    }

    bool triedEveryLine() const {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            if (!steering.hasExhausted(seed)) {
                return false;
            }
        }
        return followedAll && !runs.isErratic();
    }

    Dialect dialect;
    Hangs hangs;
    unsigned seeds = 1;
    bool followedAll = true; ///< Each game so far, to where we could no longer win it.

private:
    std::optional<Game> playAmong(unsigned count) {
        for (unsigned tried = 0; tried < count && !hangs.areTooMany(); ++tried) {
            const unsigned seed = turn++ % count;
            if (!steering.hasExhausted(seed)) {
                const GameRecord record = playOne(
                    seed, [&](const TicTacToe& game) { return steering.choose(game, seed); });
                hangs.note(record, record.plan.game);
                return learnFrom(record);
            }
        }
        return std::nullopt;
    }

    /// It stops short of a last move like one that has hung.
    GameRecord playOne(unsigned seed, const Chooser& choose) {
        return play(runs, Stage::Games, dialect, {.seed = seed}, [&](const TicTacToe& game) {
            const std::optional<Cell> cell = choose(game);
            const TicTacToe next = withMove(game, cell.value_or(Cell()));
            const bool hangsThere =
                next.isOver() && hangs.safePartOf(next).moves().size() < next.moves().size();
            return hangsThere ? std::nullopt : cell;
        });
    }

    Game learnFrom(const GameRecord& record) {
        Game game = follow(record, dialect);
        steering.learn(game);
        followedAll &=
            game.reachedTheEnd() || !canStillBeWon(game.plan.game.after(game.observed.last.move));
        return game;
    }

    Runs& runs;
    Steering steering;
    unsigned turn = 0;
};

/// True if another choice leads to a computer that none of so many games can beat.
bool anotherResists(Runs& runs, Dialect dialect, const std::vector<Lines>& openings,
                    std::size_t games) {
    return std::ranges::any_of(openings, [&](const Lines& opening) {
        dialect.opening = opening;
        SteeredGames match(runs, dialect);
        return !match.seekWin(games) && match.followedAll;
    });
}

} // namespace

Records playComputer(Runs& runs, const Dialect& dialect, const GameOptions& options,
                     const std::vector<Lines>& otherOpenings) {
    SteeredGames match(runs, dialect);
    std::vector<Game> games = match.playProbes();
    Records records{match.dialect, std::move(games)};
    const auto playWhile = [&](const auto& isWanted) {
        while (std::optional<Game> game = isWanted() ? match.playNext() : std::nullopt) {
            records.games.push_back(std::move(*game));
        }
    };
    playWhile([&] { return records.games.size() < options.suite.size(); });
    const auto longest = std::ranges::max_element(records.games, {}, comparableMoves);
    records.clean = static_cast<std::size_t>(longest - records.games.begin());
    addTrials(records, playBadEntries(runs, records.dialect, *longest));
    // Some faults show in few positions, and we cannot choose those.
    const std::size_t most = records.games.size() + options.suite.size();
    playWhile([&] { return records.games.size() < most && runs.hasStartsToSpare(); });
    records.cutShort = match.hangs.areTooMany();

    if (options.mustBeUnbeatable && std::ranges::none_of(records.games, beatsComputer)) {
        if (std::optional<Game> win = match.seekWin(SIZE_MAX)) {
            records.games.push_back(std::move(*win));
        }
    }
    records.exploration = {match.seeds, match.triedEveryLine(), options.mustBeUnbeatable};
    if (options.mustBeUnbeatable && std::ranges::any_of(records.games, beatsComputer)) {
        records.exploration.anotherLevelResists =
            anotherResists(runs, records.dialect, otherOpenings, options.suite.size());
    }
    return records;
}

} // namespace ttt
