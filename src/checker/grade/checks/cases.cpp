#include "grade/checks/cases.hpp"

#include "base/text.hpp"
#include "embedded.hpp"
#include "expect/write.hpp"
#include "grade/checks/doubts.hpp"
#include "transcript/typists.hpp"

namespace ttt {
namespace {

/// The sample run types a row and a column, each from 1, and nothing else.
bool takesSampleEntries(const Dialect& dialect) {
    const bool takesRowAndColumnFromOne = dialect.convention.lowest == "11";
    return takesRowAndColumnFromOne && dialect.opening.empty() && !dialect.question;
}

} // namespace

Replayed CaseChecker::replay(const Case& wanted) const {
    const ReplayOptions own = optionsFor(wanted, options);
    Replayed replayed = replayCase(supervisor, program, wanted, own);
    // On pipes, a program that keeps answering slowly cannot be told from one that hangs.
    // So it gets a second run, in lock-step on a terminal.
    if (replayed.watched.run.ending.timedOut() && !own.terminal &&
        wanted.input.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20) {
        const TerminalRun slowly(supervisor, commandFor(wanted, program), own.limits,
                                 typistFor(wanted, own));
        replayed.watched = slowly.without(slowly.quirkAgainst(wanted));
        replayed.problem = judgeRun(wanted, replayed.watched, own);
    }
    return replayed;
}

MaybeProblem CaseChecker::check(const Case& wanted) {
    constexpr std::size_t MAX_KEPT = 1 << 15;
    constexpr int MAX_HUNG_CASES = 3;
    if (hangs >= MAX_HUNG_CASES) {
        return Problem{Cause::AfterHangs};
    }
    auto [problem, watched] = replay(wanted);
    const Run& run = watched.run;
    hangs += run.ending.timedOut() ? 1 : 0;
    if (!problem || problem->cause == Cause::ValidatorFailed) {
        return problem;
    }
    if (run.ending.mayBeOurDoing()) {
        problem->cause = Cause::MetOurLimit;
        return problem;
    }
    problem->cause = doubtAbout(wanted, watched, options, sharedNumbers).value_or(problem->cause);
    if (wanted.input.size() < MAX_KEPT) {
        const Pattern dialogue{run.out.substr(0, MAX_KEPT),
                               entriesAt(wanted, watched.waits.value_or(Waits()), 0)};
        std::get<CaseEvidence>(problem->evidence).transcript =
            writeTranscript({.args = wanted.args, .expectations = {{.pattern = dialogue}}});
    }
    return problem;
}

MaybeProblem CaseChecker::checkSampleRun(const std::optional<Dialect>& dialect,
                                         bool hangsAtOnce) const {
    if (dialect && !takesSampleEntries(*dialect)) {
        return Problem{Cause::OtherEntries};
    }
    if (hangsAtOnce) {
        return Problem{Cause::AfterHangs};
    }
    const Case sample = transcriptCase(embedded::SAMPLE_RUN, "sample.transcript");
    Run run = runOnPipes(supervisor, program, sample.input, options.limits);
    if (run.ending.exited()) { // The assignment names no exit status.
        run.ending.code = 0;
    }
    ReplayOptions lenient = options;
    lenient.leniency.space = true;
    lenient.validator = nullptr;
    lenient.onlyNumbers = false;
    MaybeProblem problem = judgeRun(sample, {run}, lenient);
    if (problem && run.ending.timedOut()) {
        problem->cause = Cause::MetOurLimit;
    } else if (problem) {
        std::get<CaseEvidence>(problem->evidence).isSampleRun = true;
    }
    return problem;
}

bool CaseChecker::loopsAtEndOfInput(const Dialect& dialect) const {
    // This is only for a note, so a flood is the only loop that is waited for.
    constexpr Limits BRIEF{std::chrono::seconds(1), 1 << 17};
    Limits limits = options.limits;
    limits.time = std::min(limits.time, BRIEF.time);
    limits.outputBytes = std::min(limits.outputBytes, BRIEF.outputBytes);
    Lines lines = dialect.opening;
    if (!dialect.question) {
        const Lines firstMove = dialect.convention.move({0, 0});
        lines.insert(lines.end(), firstMove.begin(), firstMove.end());
    }
    std::string input;
    for (const std::string& line : lines) {
        input += line + '\n';
    }
    return runOnPipes(supervisor, program, input, limits).ending.flooded();
}

} // namespace ttt
