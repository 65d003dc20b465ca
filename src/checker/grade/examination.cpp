#include "grade/examination.hpp"

#include "grade/read/deviation.hpp"
#include "grade/referee/trials.hpp"
#include "process/parallel.hpp"
#include "result/graded.hpp"

#include <future>

namespace ttt {
namespace {

Problem whyNotPlayed(const Discovery& discovery, const Hints& hints, GameCheck check) {
    GameEvidence evidence = evidenceFrom(discovery.evidence, discovery.evidence.last());
    evidence.openingWasGiven = !hints.before.empty();
    evidence.conventionWasGiven = !hints.convention.empty();
    evidence.quote = discovery.evidence.exchanges.back().entry;
    // With some cells in use, the checks that do not need all nine might still be met.
    const bool needsEveryCell =
        check == GameCheck::Wins || check == GameCheck::LastMoveWin || check == GameCheck::Ties;
    const bool usesSomeCells = discovery.cause == Cause::CellsTakeNoMark;
    if (check == GameCheck::Wins) {
        evidence.parts = {.undecided = usesSomeCells ? WIN_PAIRS : 0, .all = WIN_PAIRS};
    }
    return {usesSomeCells && !needsEveryCell ? Cause::TooFewCells : discovery.cause,
            std::move(evidence)};
}

/// True for a failure at the end of a win that has a shorter form.
bool mayBeShortened(const Finding& finding) {
    if (finding.status() != Status::Fail || finding.game->dialogue.timedOut()) {
        return false;
    }
    const TicTacToe& game = finding.game->plan.game;
    const std::size_t length = game.moves().size();
    return finding.game->reachedTheEnd() && game.winner() && length > 6 && length < CELLS;
}

/// After a hang, games of the same result and length stop short of the move that hung.
void playSuite(Runner& runner, Records& records, const Series& suite,
               const std::function<std::size_t()>& freeJobs) {
    const auto kindOf = [](const TicTacToe& game) {
        return std::pair(game.winner(), game.moves().size());
    };
    std::map<decltype(kindOf({})), std::size_t> safeMoves;
    const auto noteHang = [&](const Game& game, const TicTacToe& whole) {
        runner.count(Stage::Suite, game.dialogue.ending);
        if (game.dialogue.timedOut()) {
            safeMoves[kindOf(whole)] =
                game.movesTyped() -
                (game.waitedAfter(game.movesTyped()) || game.movesTyped() == 0 ? 0 : 1);
        }
        return game.dialogue.timedOut();
    };
    for (const Game& probe : records.games) {
        noteHang(probe, probe.plan.game);
    }
    for (std::size_t done = 0; done < suite.size() && !runner.givesUpOn(Stage::Suite);) {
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
    records.cutShort = runner.givesUpOn(Stage::Suite);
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

/// The records with each game that shows a failure played afresh, and with its shortest form.
Records withReplays(Runner& runner, const Records& records, const std::vector<Finding>& failures) {
    const auto replay = [&](const Plan& plan) {
        return follow(play(runner, records.dialect, plan), records.dialect);
    };
    Records again = records;
    std::set<const Game*> replayed;
    for (const Finding& failure : failures) {
        // A hang has had its second chance already.
        if (failure.game->dialogue.timedOut() || !replayed.insert(failure.game).second) {
            continue;
        }
        const Plan& plan = failure.game->plan;
        again.games[static_cast<std::size_t>(failure.game - records.games.data())] = replay(plan);
        if (mayBeShortened(failure)) {
            const TicTacToe& game = plan.game;
            again.games.push_back(
                replay({shortestWin(*game.winner(), winningLine(game), game.moves().back())}));
        }
    }
    return again;
}

/// A failure counts only if it is still there once its game has been played again.
std::map<GameCheck, Verdict> verdictsOn(Runner& runner, const Records& records,
                                        const Ruling& ruling) {
    const Convention& convention = records.dialect.convention;
    std::map<GameCheck, Verdict> verdicts;
    std::vector<Finding> failures;
    for (std::size_t index = 0; index < GAME_CHECKS; ++index) {
        const auto check = static_cast<GameCheck>(index);
        const Finding finding = findingOn(check, ruling);
        verdicts[check] = finding.toVerdict(convention);
        if (finding.status() == Status::Fail) {
            failures.push_back(finding);
        }
    }
    if (failures.empty()) {
        return verdicts;
    }
    const Records again = withReplays(runner, records, failures);
    const Ruling second = ruleOn(again);
    for (auto& [check, verdict] : verdicts) {
        if (!verdict || statusOf(verdict) != Status::Fail) {
            continue;
        }
        if (const Finding finding = findingOn(check, second); finding.cause) {
            verdict = finding.toVerdict(convention);
        } else {
            std::get<GameEvidence>(verdict->evidence).firstSeen = verdict->cause;
            verdict->cause = Cause::NotRepeated;
        }
    }
    return verdicts;
}

} // namespace

Examination::Examination(Runner& runner, const ExaminationOptions& options)
    : hints(options.hints), discovery(discover(runner, hints)) {
    if (discovery.dialect) {
        const Records records = playAll(runner, *discovery.dialect, options);
        const Ruling ruling = ruleOn(records);
        verdicts = verdictsOn(runner, records, ruling);
        habits = ruling.notes;
    }
    runner.count(Stage::Cases, discovery.evidence.ending); // A case would hang just the same.
}

Verdict Examination::verdictOn(GameCheck check) const {
    return discovery.dialect ? verdicts.at(check) : whyNotPlayed(discovery, hints, check);
}

} // namespace ttt
