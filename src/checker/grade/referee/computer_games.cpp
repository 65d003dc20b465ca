#include "grade/referee/computer_games.hpp"

#include "grade/read/deviation.hpp"
#include "grade/referee/hangs.hpp"
#include "grade/referee/steering.hpp"
#include "grade/referee/trials.hpp"

namespace ttt {
namespace {

/// A computer that plays at random needs many seeds before it has reached every ending, so games
/// are spread over SEEDS. Only under the FIRST_SEEDS do we try to play every line.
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
            // Played again, since only its habits tell a prompt for a move from any other wait.
            const Chooser again = inOrderOf(probeGames()[at % perSeed]);
            games.push_back(learnFrom(probes[at].dialogue.timedOut()
                                          ? probes[at]
                                          : playOne(probes[at].plan.seed, again)));
        }
        return games;
    }

    /// None once every line has been tried, or too many games have hung.
    std::optional<Game> playNext() { return playAmong(seeds > 1 ? SEEDS : 1); }

    /// The first game that we win, among so many more. Gives up once a game cannot be followed.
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
    bool followedAll = true; ///< Each game so far was followed until nobody could win it.

private:
    /// Plays one game, under the next of the first `count` seeds that has a line left to try.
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

    /// True if this move would end the game in a way that has hung before.
    bool wouldHang(const TicTacToe& game, Cell cell) const {
        const TicTacToe next = withMove(game, cell);
        return next.isOver() && hangs.safePartOf(next).moves().size() < next.moves().size();
    }

    GameRecord playOne(unsigned seed, const Chooser& choose) {
        return play(runs, Stage::Games, dialect, {.seed = seed}, [&](const TicTacToe& game) {
            const std::optional<Cell> cell = choose(game);
            return cell && wouldHang(game, *cell) ? std::nullopt : cell;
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

/// True if another choice in the menu, which may be a harder level, leads to a computer that none
/// of so many games can beat.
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
        while (isWanted()) {
            std::optional<Game> game = match.playNext();
            if (!game) {
                return;
            }
            records.games.push_back(std::move(*game));
        }
    };
    playWhile([&] { return records.games.size() < options.suite.size(); });
    const auto longest = std::ranges::max_element(records.games, {}, comparableMoves);
    records.clean = static_cast<std::size_t>(longest - records.games.begin());
    addTrials(records, playBadEntries(runs, records.dialect, records.games, records.clean));
    // Some faults show in few positions, and we cannot choose those.
    const std::size_t most = records.games.size() + options.suite.size();
    playWhile([&] { return records.games.size() < most && runs.hasStartsToSpare(); });
    records.cutShort = match.hangs.areTooMany();

    if (options.mustBeUnbeatable && std::ranges::none_of(records.games, beatsComputer)) {
        if (std::optional<Game> win = match.seekWin(SIZE_MAX)) {
            records.games.push_back(std::move(*win));
        }
    }
    records.exploration = {.seeds = match.seeds,
                           .isComplete = match.triedEveryLine(),
                           .mustBeComplete = options.mustBeUnbeatable};
    if (options.mustBeUnbeatable && std::ranges::any_of(records.games, beatsComputer)) {
        records.exploration.anotherLevelResists =
            anotherResists(runs, records.dialect, otherOpenings, options.suite.size());
    }
    return records;
}

} // namespace ttt
