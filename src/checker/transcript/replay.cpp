#include "transcript/replay.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "transcript/typists.hpp"

#include <utility>

namespace ttt {
namespace {

bool isWorthWatching(const Case& wanted) {
    return wanted.input.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20 &&
           std::cmp_less_equal(std::ranges::count(wanted.input, '\n'), MAX_WATCHED_ENTRIES);
}

TerminalRun inLockStep(const Supervisor& supervisor, const Program& program, const Case& wanted,
                       const ReplayOptions& options, ConversationOptions streams = {}) {
    return supervisor.withSecondChance(
        [&] {
            return TerminalRun(supervisor, program, options.limits, typistFor(wanted, options),
                               streams);
        },
        [](const TerminalRun& dialogue) { return dialogue.ending().timedOut(); });
}

Replayed judged(const Case& wanted, WatchedRun watched, const ReplayOptions& options) {
    Verdict problem = judgeRun(wanted, watched, options);
    return {std::move(problem), std::move(watched)};
}

Replayed replayInLockStep(const Supervisor& supervisor, const Program& program, const Case& wanted,
                          const ReplayOptions& options) {
    const TerminalRun dialogue = inLockStep(supervisor, program, wanted, options);
    WatchedRun plain = dialogue.without(Quirk::None);
    if (matches(wanted, plain, options)) {
        return {std::nullopt, std::move(plain)};
    }
    for (const Quirk quirk : ALL_QUIRKS) {
        if (WatchedRun other = dialogue.without(quirk);
            (other.run.out != plain.run.out || other.run.err != plain.run.err) &&
            matches(wanted, other, options)) {
            return {std::nullopt, std::move(other)};
        }
    }
    plain = {};
    return judged(wanted, dialogue.without(dialogue.quirkAgainst(wanted)), options);
}

/// A screen shows stderr too, so it gets a run in which the two streams are one.
Replayed replayAsScreen(const Supervisor& supervisor, const Program& program, const Case& wanted,
                        const ReplayOptions& options, Replayed apart) {
    const TerminalRun dialogue =
        inLockStep(supervisor, program, wanted, options, {.mergeStderr = true});
    Replayed merged = judged(wanted, dialogue.without(Quirk::None), options);
    const std::string_view complaint = lastLineOf(apart.watched.run.err);
    if (!merged.problem || (!complaint.empty() && contains(wanted.out().pattern.text, complaint))) {
        return merged;
    }
    if (WatchedRun same = dialogue.without(dialogue.quirkAgainst(apart.watched.run.out, {}));
        same.run.out == apart.watched.run.out) {
        apart.watched.waits = std::move(same.waits);
    }
    return apart;
}

/// On a pipe, a crash loses what the program had printed but not yet flushed.
Replayed withLastWords(const Supervisor& supervisor, const Program& program, const Case& wanted,
                       const ReplayOptions& options, Replayed piped) {
    const Run& run = piped.watched.run;
    WatchedRun again =
        TerminalRun(supervisor, program, options.limits, typistFor(wanted, options)).closestTo(run);
    const bool same =
        again.run.ending.kind == run.ending.kind && again.run.out.starts_with(run.out);
    return same ? judged(wanted, std::move(again), options) : std::move(piped);
}

Replayed replayOnce(const Supervisor& supervisor, const Program& command, const Case& wanted,
                    const ReplayOptions& options) {
    Replayed result =
        options.terminal
            ? replayInLockStep(supervisor, command, wanted, options)
            : judged(wanted, {runOnPipes(supervisor, command, wanted.input, options.limits)},
                     options);
    const Run& run = result.watched.run;
    if (!result.problem || !isWorthWatching(wanted)) {
        return result;
    }
    if (run.ending.kind == Ending::Kind::Crashed && !options.terminal) {
        return withLastWords(supervisor, command, wanted, options, std::move(result));
    }
    if (!run.ending.exited() || options.validator != nullptr || options.onlyNumbers) {
        return result;
    }
    if (wanted.out().isScreen) {
        return replayAsScreen(supervisor, command, wanted, options, std::move(result));
    }
    // On pipes nobody sees when a program reads, so a failure is run again to place its entries.
    if (!options.terminal && !wanted.input.empty() && run.out != wanted.out().pattern.text) {
        WatchedRun again =
            TerminalRun(supervisor, command, options.limits, typistFor(wanted, options))
                .closestTo(run);
        if (again.run.out == run.out) {
            return judged(wanted, {run, std::move(again.waits)}, options);
        }
    }
    return result;
}

} // namespace

ReplayOptions optionsFor(const Case& wanted, ReplayOptions options) {
    std::size_t longest = 0;
    for (const Expectation& expectation : wanted.expectations) {
        const std::optional<std::string>& stored = expectation.origin.bytes;
        longest = std::max({longest, expectation.pattern.text.size(), stored ? stored->size() : 0});
    }
    // Output that is as long as the expected output, or a little longer, is no flood.
    options.limits.outputBytes = std::max(options.limits.outputBytes, longest + longest / 4);
    options.onlyNumbers = options.onlyNumbers && hasNumbers(wanted);
    options.terminal |= wanted.terminal;
    return options;
}

Replayed replayCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                    const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(wanted, chosen);
    if (options.terminal && wanted.input.size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        throw std::runtime_error(wanted.out().origin.path +
                                 ": an input of over 16 MiB cannot be typed; leave out --terminal");
    }
    Replayed result = replayOnce(supervisor, commandFor(wanted, program), wanted, options);
    if (result.problem && program.readsFixedClock) {
        auto& evidence = std::get<CaseEvidence>(result.problem->evidence);
        const Mismatch& first = evidence.mismatches.front();
        evidence.clockWasFixed = !breakdownOf(result.watched.run) && !first.isOnlyDifference &&
                                 first.kind != Mismatch::Kind::FileMissing;
    }
    return result;
}

} // namespace ttt
