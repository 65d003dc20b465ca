#include "grade/examination.hpp"

#include "grade/read/deviation.hpp"
#include "grade/referee/computer_games.hpp"
#include "grade/referee/referee.hpp"
#include "result/graded.hpp"

namespace ttt {
namespace {

Problem whyNotPlayed(const Discovery& discovery, const Hints& hints, GameCheck check) {
    GameEvidence evidence = evidenceFrom(discovery.evidence, discovery.evidence.last());
    evidence.openingMayHelp = hints.before.empty() && !discovery.reachedMovePrompt;
    evidence.conventionWasGiven = !hints.convention.empty();
    evidence.quote = discovery.evidence.exchanges.back().entry;
    // If only some cells take a mark, the checks that do not need all nine might still be met.
    const bool needsEveryCell =
        check == GameCheck::Wins || check == GameCheck::LastMoveWin || check == GameCheck::Ties;
    const bool usesSomeCells = discovery.cause == Cause::CellsTakeNoMark;
    if (check == GameCheck::Wins) {
        evidence.parts = {.undecided = usesSomeCells ? WIN_PAIRS : 0, .all = WIN_PAIRS};
    }
    return {usesSomeCells && !needsEveryCell ? Cause::TooFewCells : discovery.cause,
            std::move(evidence)};
}

/// True for a failure at the end of a win of seven or eight moves. The same line can be won in five
/// or six, which is less for the student to type.
bool mayBeShortened(const Finding& finding) {
    if (finding.status() != Status::Fail || finding.game->dialogue.timedOut() ||
        finding.game->computer) {
        return false;
    }
    const TicTacToe& game = finding.game->plan.game;
    const std::size_t length = game.moves().size();
    return finding.game->reachedTheEnd() && game.winner() && length > 6 && length < CELLS;
}

/// The records with each game that shows a failure played afresh, and with its shortest form.
Records withReplays(Runs& runs, const Records& records, const std::vector<Finding>& failures) {
    const auto replay = [&](const Plan& plan) {
        return follow(play(runs, Stage::Replays, records.dialect, plan), records.dialect);
    };
    Records again = records;
    std::set<const Game*> replayed;
    for (const Finding& failure : failures) {
        // Runs has already tried a game that hung for a second time.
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
std::map<GameCheck, MaybeProblem> verdictsOn(Runs& runs, const Records& records,
                                             const ProgramRuling& ruling) {
    const Convention& convention = records.dialect.convention;
    std::map<GameCheck, MaybeProblem> verdicts;
    std::vector<Finding> failures;
    for (std::size_t index = 0; index < GAME_CHECKS; ++index) {
        const auto check = static_cast<GameCheck>(index);
        const Finding finding = findingOn(check, ruling);
        verdicts[check] = finding.toProblem(convention);
        if (finding.status() == Status::Fail) {
            failures.push_back(finding);
        }
    }
    if (failures.empty()) {
        return verdicts;
    }
    const Records again = withReplays(runs, records, failures);
    const ProgramRuling second = ruleOn(again);
    for (auto& [check, problem] : verdicts) {
        if (!problem || statusOf(problem) != Status::Fail) {
            continue;
        }
        if (const Finding finding = findingOn(check, second); finding.cause) {
            problem = finding.toProblem(convention);
        } else {
            std::get<GameEvidence>(problem->evidence).firstSeen = problem->cause;
            problem->cause = Cause::NotRepeated;
        }
    }
    return verdicts;
}

} // namespace

Examination::Examination(Runs& runs, const ExaminationOptions& options)
    : hints(options.hints), discovery(discover(runs, hints)) {
    if (discovery.dialect) {
        const Records records =
            hints.opponent == Opponent::Computer
                ? playComputer(runs, *discovery.dialect, options, discovery.otherOpenings)
                : playGames(runs, *discovery.dialect, options);
        const ProgramRuling ruling = ruleOn(records);
        verdicts = verdictsOn(runs, records, ruling);
        habits = ruling.notes;
        extent = ruling.extent;
        if (runs.isErratic()) {
            habits.push_back({Note::Kind::Erratic});
        }
    }
}

std::optional<Note> Examination::remarkOn(GameCheck check) const {
    return check == GameCheck::Unbeatable && !verdictOn(check) ? extent : std::nullopt;
}

MaybeProblem Examination::verdictOn(GameCheck check) const {
    return discovery.dialect ? verdicts.at(check) : whyNotPlayed(discovery, hints, check);
}

} // namespace ttt
