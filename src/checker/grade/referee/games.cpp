#include "grade/referee/games.hpp"

#include "grade/read/deviation.hpp"
#include "grade/referee/hangs.hpp"
#include "grade/referee/trials.hpp"
#include "process/parallel.hpp"

#include <future>

namespace ttt {
namespace {

/// Learns the program's habits from the probe games, which become the first of the records.
void playProbes(Runs& runs, Records& records, Hangs& hangs) {
    std::vector<GameRecord> probes;
    for (const TicTacToe& game : probeGames()) {
        probes.push_back(play(runs, Stage::Games, records.dialect, {hangs.safePartOf(game)}));
        hangs.note(probes.back(), game);
    }
    records.dialect.habits = learnHabits(probes, records.dialect);
    for (const GameRecord& probe : probes) {
        // Played again, since only its habits tell a prompt for a move from any other wait.
        records.games.push_back(
            follow(play(runs, Stage::Games, records.dialect, probe.plan), records.dialect));
    }
    records.clean = comparableMoves(records.games[1]) > comparableMoves(records.games[0]) ? 1 : 0;
}

/// Plays in rounds. A round ends at a hang, so that the later games can keep clear of it, or when
/// the number of free jobs changes.
void playSuite(Runs& runs, Records& records, Hangs& hangs, const Series& suite,
               const std::function<std::size_t()>& freeJobs) {
    for (std::size_t done = 0; done < suite.size() && !hangs.areTooMany();) {
        const auto work = [&, first = done, known = hangs](std::size_t index) {
            const Plan plan{known.safePartOf(suite[first + index])};
            return follow(play(runs, Stage::Games, records.dialect, plan), records.dialect);
        };
        const std::size_t jobs = freeJobs();
        inParallel(suite.size() - done, jobs, work, [&](Game game) {
            records.games.push_back(std::move(game));
            const bool hung = hangs.note(records.games.back(), suite[done]);
            ++done;
            return !hung && freeJobs() == jobs;
        });
    }
}

} // namespace

Records playGames(Runs& runs, const Dialect& dialect, const GameOptions& options) {
    Records records{dialect};
    Hangs hangs;
    playProbes(runs, records, hangs);

    // Each trial of a bad entry builds on the last, so they take one job beside the suite.
    auto trying =
        std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred, playBadEntries,
                   std::ref(runs), records.dialect, records.games, records.clean);
    playSuite(runs, records, hangs, options.suite, [&] {
        const bool running =
            trying.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
        return running ? options.jobs - 1 : options.jobs;
    });
    records.cutShort = hangs.areTooMany();
    addTrials(records, trying.get());
    return records;
}

} // namespace ttt
