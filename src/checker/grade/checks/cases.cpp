#include "grade/checks/cases.hpp"

#include "base/text.hpp"
#include "embedded.hpp"
#include "transcript/format/write.hpp"

namespace ttt {

Verdict checkCase(Runner& runner, const Case& wanted, const ReplayOptions& options) {
    constexpr std::size_t MAX_KEPT = 1 << 15;
    if (runner.givesUpOn(Stage::Cases)) {
        return Problem{Cause::AfterHangs};
    }
    auto [problem, watched] = runner.replay(wanted, options);
    const Run& run = watched.run;
    runner.count(Stage::Cases, run.ending);
    if (!problem || problem->cause == Cause::ValidatorFailed) {
        return problem;
    }
    if (run.ending.mayBeOurDoing()) {
        problem->cause = Cause::MetOurLimit;
    } else if (wanted.input.size() < MAX_KEPT) {
        std::get<CaseEvidence>(problem->evidence).transcript =
            writeTranscript({wanted.expected.args, run.out.substr(0, MAX_KEPT),
                             entriesAt(wanted, watched.waits.value_or(Waits()), 0)});
    }
    return problem;
}

Verdict checkSampleRun(Runner& runner, const std::optional<Dialect>& dialect,
                       ReplayOptions options) {
    if (dialect &&
        (dialect->convention.lowest != "11" || !dialect->opening.empty() || dialect->question)) {
        return Problem{Cause::OtherEntries};
    }
    if (runner.hasHung(Stage::Cases)) {
        return Problem{Cause::AfterHangs};
    }
    const Case sample = transcriptCase(embedded::SAMPLE_RUN, "sample.transcript");
    Run run = runner.runOnPipes(sample.input, options.limits);
    if (run.ending.exited()) { // The assignment names no exit status.
        run.ending.code = 0;
    }
    options.leniency.space = true;
    options.validator = nullptr;
    options.onlyNumbers = false;
    Verdict problem = judgeRun(sample, {run}, options);
    if (problem && run.ending.timedOut()) {
        problem->cause = Cause::MetOurLimit;
    } else if (problem) {
        std::get<CaseEvidence>(problem->evidence).isSampleRun = true;
    }
    return problem;
}

bool loopsAtEndOfInput(Runner& runner, const Dialect& dialect, Limits limits) {
    // This is only for a note, so a flood is the only loop that is waited for.
    constexpr Limits BRIEF{std::chrono::seconds(1), 1 << 17};
    limits.time = std::min(limits.time, BRIEF.time);
    limits.outputBytes = std::min(limits.outputBytes, BRIEF.outputBytes);
    std::string input;
    for (const Lines& lines :
         {dialect.opening, dialect.question ? Lines() : dialect.convention.move({0, 0})}) {
        input += lines.empty() ? "" : joined(lines, "\n") + '\n';
    }
    return runner.runOnPipes(input, limits).ending.flooded();
}

} // namespace ttt
