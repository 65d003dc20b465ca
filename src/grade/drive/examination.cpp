#include "grade/drive/examination.hpp"

#include "grade/checks/table.hpp"
#include "grade/drive/trials.hpp"
#include "grade/read/deviation.hpp"
#include "process/parallel.hpp"

#include <future>
#include <map>

namespace ttt {
namespace {

WordedCheck whyNotPlayed(const Discovery& discovery, const Hints& hints) {
    const Dialogue& evidence = discovery.evidence;
    WordedCheck check{.advice = adviceOnLimit(evidence.ending.value_or(Ending()))};
    switch (discovery.obstacle) {
    case Discovery::Obstacle::EndsAtOnce:
        check.message = "the program " + howItEnded(evidence) + " before it asks for a move";
        break;
    case Discovery::Obstacle::PlaysItself:
        check = {.message =
                     "it plays against the computer, and only games for two people are judged"};
        break;
    case Discovery::Obstacle::MeetsLimit:
        check.message =
            "no game could be played, and in one trial the program " + howItEnded(evidence);
        break;
    case Discovery::Obstacle::NoWayFound:
        check.message = "no way of typing moves made the program play a game for two";
        check.advice = hints.before.empty()
                           ? "If it asks for something first, --before gives the lines to type."
                           : "";
        check.advice +=
            hints.convention.empty() ? "" : " Without --convention, more ways are tried.";
    }
    showDialogue(check, evidence, evidence.last());
    return check;
}

/// After a hang, games of the same result and length stop short of the move that hung.
void playSuite(Runner& runner, Records& records, const Series& suite,
               const std::function<std::size_t()>& freeJobs) {
    const auto kindOf = [](const TicTacToe& game) {
        return std::pair(game.winner(), game.moves().size());
    };
    std::map<decltype(kindOf({})), std::size_t> safeMoves;
    int hangs = 0;
    const auto noteHang = [&](const Game& game, const TicTacToe& whole) {
        if (game.dialogue.timedOut()) {
            ++hangs;
            safeMoves[kindOf(whole)] =
                game.movesTyped() -
                (game.waitedAfter(game.movesTyped()) || game.movesTyped() == 0 ? 0 : 1);
        }
        return game.dialogue.timedOut();
    };
    for (const Game& probe : records.games) {
        noteHang(probe, probe.plan.game);
    }
    for (std::size_t done = 0; done < suite.size() && hangs <= Runner::MAX_HANGS;) {
        const auto work = [&, first = done, limits = safeMoves](std::size_t index) {
            const TicTacToe& game = suite[first + index];
            const auto limit = limits.find(kindOf(game));
            return follow(play(runner, records.dialect,
                               {limit == limits.end() ? game : game.after(limit->second)}),
                          records.dialect);
        };
        const std::size_t jobs = freeJobs();
        inParallel(suite.size() - done, jobs, work, [&](Game game) {
            return !noteHang(records.games.emplace_back(std::move(game)), suite[done++]) &&
                   freeJobs() == jobs;
        });
    }
    records.cutShort = hangs > Runner::MAX_HANGS;
}

Records playAll(Runner& runner, const Dialect& dialect, const ExaminationOptions& options) {
    Records records{dialect};
    std::vector<GameRecord> probes;
    for (const TicTacToe& game : probeGames()) {
        probes.push_back(play(
            runner, dialect,
            {probes.empty() || !probes[0].dialogue.timedOut() ? game : game.after(CELLS - 1)}));
    }
    records.dialect.habits = learnHabits(probes, dialect);
    for (GameRecord& probe : probes) {
        // Only now can we tell what a program that still waits is waiting for.
        records.games.push_back(follow(
            probe.dialogue.ending ? std::move(probe) : play(runner, records.dialect, probe.plan),
            records.dialect));
    }
    records.clean = comparableMoves(records.games[1]) > comparableMoves(records.games[0]) ? 1 : 0;

    // Each trial of a bad entry builds on the last, so they take one job beside the suite.
    auto trials =
        std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred, playBadEntries,
                   std::ref(runner), records.dialect, records.games[records.clean]);
    playSuite(runner, records, options.suite, [&] {
        const bool running =
            trials.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
        return options.jobs - (running ? 1 : 0);
    });
    std::ranges::move(trials.get(), std::back_inserter(records.games));
    return records;
}

/// A failure counts only if its game fails again. A missed win is first tried in its shortest form.
WordedCheck confirmed(const GameCheck& check, Runner& runner, Records& records) {
    constexpr int MAX_REPLAYS = 3;
    const auto replay = [&](const Plan& plan) {
        return follow(play(runner, records.dialect, plan), records.dialect);
    };
    Finding finding = check.judge(records);
    if (finding.status == Status::Fail && finding.game->reachedTheEnd() &&
        !finding.game->dialogue.timedOut()) {
        const TicTacToe& game = finding.game->plan.game;
        if (const auto winner = game.winner();
            winner && game.moves().size() > 6 && game.moves().size() < CELLS) {
            records.games.push_back(
                replay({shortestWin(*winner, winningLine(game), game.moves().back())}));
            finding = check.judge(records);
        }
    }
    for (int replays = 0; finding.status == Status::Fail && !finding.game->dialogue.timedOut();
         ++replays) {
        WordedCheck first = finding.toCheck();
        Game& witness =
            records.games[static_cast<std::size_t>(finding.game - records.games.data())];
        witness = replay(witness.plan);
        finding = check.judge(records);
        if (finding.status == Status::Fail && finding.game == &witness) {
            break;
        }
        if (finding.status == Status::Pass || replays + 1 == MAX_REPLAYS) {
            first.status = Status::Unknown;
            first.message += ", but not when that game is played again";
            return first;
        }
    }
    return finding.toCheck();
}

} // namespace

Examination examine(Runner& runner, const ExaminationOptions& options) {
    const Discovery discovery = discover(runner, options.hints);
    Examination result{.dialect = discovery.dialect, .hangsAtOnce = discovery.evidence.timedOut()};
    std::optional<Records> records;
    if (discovery.dialect) {
        records = playAll(runner, *discovery.dialect, options);
        result.notes = notesOn(*records);
    }
    for (const GameCheck& check : GAME_CHECKS) {
        result.checks.push_back(records ? confirmed(check, runner, *records)
                                        : whyNotPlayed(discovery, options.hints));
        result.checks.back().name = check.id;
    }
    return result;
}

} // namespace ttt
