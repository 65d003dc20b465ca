#include "grade/drive/cases.hpp"

#include "embedded.hpp"
#include "grade/checks/finding.hpp"
#include "grade/drive/runner.hpp"
#include "io/text.hpp"
#include "transcript/format/write.hpp"

namespace ttt {
namespace {

/// Moves what is said about options to the advice, and puts the rest in a beginner's words.
void wordForStudent(WordedCheck& check, const Run& run) {
    const Ending& ending = run.ending;
    Lines lines;
    for (const std::string_view line : splitLines(check.message)) {
        const std::size_t option =
            line.starts_with("The ") ? line.find("; --") : std::string_view::npos;
        lines.push_back(std::string(line.substr(0, option)) +
                        (option != std::string_view::npos ? "." : ""));
        check.advice += option != std::string_view::npos ? line.substr(option + 2) : "";
    }
    if (!ending.exited()) {
        lines[0] = lines[0].substr(0, lines[0].rfind(": the program ")) + ": the program " +
                   howItEnded({std::vector<Exchange>(1), ending});
    }
    check.message = replaced(replaced(joined(lines, "\n"), ": stdout ", ": the output "),
                             "Its stderr ends", "Its error messages end");
    const bool broke = !whyUnfit(run, {}).empty();
    const Lesson& otherwise = check.diff.empty() ? lesson::CASE_STATUS : lesson::CASE;
    const Lesson& lesson = broke ? lesson::CASE_BROKE : otherwise;
    check.expected = lesson.expected;
    check.hint = lesson.hint;
    if (broke) { // What it printed on the way is beside the point.
        constexpr std::size_t SAMPLE = 200;
        check.diff.clear();
        check.output = run.out.substr(
            ending.flooded() ? 0 : run.out.size() - std::min(run.out.size(), SAMPLE), SAMPLE);
    }
}

} // namespace

WordedCheck CaseRunner::check(const Case& wanted) {
    if (hangs >= Runner::MAX_HANGS) {
        return {.message = "not run, because the program had stopped answering in other runs"};
    }
    Replayed replayed = replayCase(supervisor, program, wanted, options);
    // On pipes, a program that keeps answering slowly cannot be told from one that hangs.
    if (replayed.watched.run.ending.timedOut() && !options.terminal && !wanted.expected.terminal) {
        const LockStep slowly(supervisor, program.with(wanted.expected.args), options.limits,
                              {wanted.typist()});
        replayed.watched = slowly.closestTo(wanted.expected.out, wanted.expected.err.value_or(""));
        replayed.check = judgeRun(wanted, replayed.watched, options);
    }
    WordedCheck& check = replayed.check;
    const auto& [run, waits] = replayed.watched;
    hangs += run.ending.timedOut() ? 1 : 0;
    if (!check.passed()) {
        wordForStudent(check, run);
    }
    if (run.ending.kind == Ending::Kind::OutOfMemory || run.ending.stillPrinting) {
        check.status = Status::Unknown;
        check.advice = adviceOnLimit(run.ending);
    }
    if (check.status == Status::Fail) {
        constexpr std::size_t MAX_KEPT = 1 << 15;
        if (wanted.input.size() < MAX_KEPT) {
            check.transcript = writeTranscript({wanted.expected.args, run.out.substr(0, MAX_KEPT),
                                                entriesAt(wanted, waits.value_or(Waits()), 0)});
        }
    }
    return std::move(check);
}

WordedCheck CaseRunner::checkWording(const std::optional<Dialect>& dialect) {
    const std::string differs = "the assignment's sample run does not match";
    if (dialect &&
        (dialect->convention.lowest != "11" || !dialect->opening.empty() || dialect->question)) {
        return {.status = Status::Fail, .message = differs + ": the program takes other entries"};
    }
    if (hangs > 0) {
        return {.message = "not run, because the program had stopped answering in other runs"};
    }
    const Case sample = transcriptCase(std::string(embedded::SAMPLE_RUN), "sample.transcript");
    Run run = runOnPipes(supervisor, program, sample.input, options.limits);
    run.ending.code =
        run.ending.exited() ? 0 : run.ending.code; // The assignment names no exit status.
    ReplayOptions loose = options;
    loose.leniency.space = true;
    WordedCheck check = judgeRun(sample, {run}, loose);
    check.status = run.ending.timedOut() ? Status::Unknown : check.status;
    if (!check.passed()) {
        wordForStudent(check, run);
    }
    check.message.insert(0, check.status == Status::Fail ? differs + '\n' : "");
    return check;
}

bool CaseRunner::loopsAtEndOfInput(const Dialect& dialect) const {
    // This is only for a note, so a flood is the only loop that is waited for.
    constexpr Limits BRIEF{std::chrono::seconds(1), 1 << 17};
    Limits limits = options.limits;
    limits.time = std::min(limits.time, BRIEF.time);
    limits.outputBytes = std::min(limits.outputBytes, BRIEF.outputBytes);
    std::string input;
    for (const Lines& lines :
         {dialect.opening, dialect.question ? Lines() : dialect.convention.move({0, 0})}) {
        input += lines.empty() ? "" : joined(lines, "\n") + '\n';
    }
    return runOnPipes(supervisor, program, input, limits).ending.flooded();
}

} // namespace ttt
