#include "transcript/replay.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/typists.hpp"

#include <utility>

namespace ttt {
namespace {

bool isWorthWatching(const Case& wanted) {
    return wanted.input.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20 &&
           std::cmp_less_equal(std::ranges::count(wanted.input, '\n'), MAX_WATCHED_ENTRIES);
}

Replayed judged(const Case& wanted, WatchedRun watched, const ReplayOptions& options) {
    MaybeProblem problem = judgeRun(wanted, watched, options);
    return {std::move(problem), std::move(watched)};
}

Replayed replayInLockStep(const Supervisor& supervisor, const Program& program, const Case& wanted,
                          const ReplayOptions& options) {
    const TerminalRun dialogue =
        runInLockStep(supervisor, program, options.limits, typistFor(wanted, options));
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
    const TerminalRun dialogue = runInLockStep(supervisor, program, options.limits,
                                               typistFor(wanted, options), {.mergeStderr = true});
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

/// Under --numbers the program's prompts do not count, and only a run in lock-step shows them.
WatchedRun withPromptsSeen(const Supervisor& supervisor, const Program& command, const Case& wanted,
                           const ReplayOptions& options, Run piped) {
    const bool showsPrompts = !wanted.out().pattern.entries.empty();
    if (comparisonFor(wanted.out(), options) != Comparison::Numbers || !showsPrompts ||
        !piped.ending.exited()) {
        return {std::move(piped)};
    }
    const WatchedRun seen =
        runInLockStep(supervisor, command, options.limits, typistFor(wanted, options))
            .closestTo(piped);
    const Pattern screen{seen.run.out, entriesAt(wanted, *seen.waits, seen.run.out.size())};
    Waits waits = guessedWaits(screen, piped.out); // No guess is needed if the outputs are equal.
    waits.resize(seen.waits->size()); // It did not wait for the entries that it never read.
    return {std::move(piped), std::move(waits)};
}

Replayed replayOnce(const Supervisor& supervisor, const Program& command, const Case& wanted,
                    const ReplayOptions& options) {
    Replayed result;
    if (options.terminal) {
        result = replayInLockStep(supervisor, command, wanted, options);
    } else {
        Run piped = runOnPipes(supervisor, command, wanted.input, options.limits);
        result =
            judged(wanted, withPromptsSeen(supervisor, command, wanted, options, std::move(piped)),
                   options);
    }
    const Run& run = result.watched.run;
    if (!result.problem || !isWorthWatching(wanted)) {
        return result;
    }
    if (run.ending.kind == Ending::Kind::Crashed && !options.terminal) {
        return withLastWords(supervisor, command, wanted, options, std::move(result));
    }
    if (run.ending.exited() && comparisonFor(wanted.out(), options) == Comparison::Screen) {
        return replayAsScreen(supervisor, command, wanted, options, std::move(result));
    }
    return result;
}

bool failAlike(const Problem& left, const Problem& right) {
    const auto placeOf = [](const Mismatch& mismatch) {
        return std::tie(mismatch.stream, mismatch.file);
    };
    return left.cause == right.cause &&
           std::ranges::equal(std::get<CaseEvidence>(left.evidence).mismatches,
                              std::get<CaseEvidence>(right.evidence).mismatches, {}, placeOf,
                              placeOf);
}

bool needsPlaces(const Case& wanted, const Replayed& piped, const ReplayOptions& options) {
    const Run& run = piped.watched.run;
    return piped.problem && !options.terminal && run.ending.exited() &&
           comparisonFor(wanted.out(), options) == Comparison::Text && !wanted.input.empty() &&
           isWorthWatching(wanted) && run.out != wanted.out().pattern.text;
}

Replayed withPlaces(const Supervisor& supervisor, const Program& command, const Case& wanted,
                    const ReplayOptions& options, Replayed piped) {
    const Run& run = piped.watched.run;
    WatchedRun seen =
        TerminalRun(supervisor, command, options.limits, typistFor(wanted, options)).closestTo(run);
    if (seen.run.out == run.out) {
        return judged(wanted, {run, std::move(seen.waits)}, options);
    }
    if (!seen.run.ending.exited()) {
        return piped;
    }
    // If the output varies from run to run, the one in lock-step shows the failure as well as any.
    if (runOnPipes(supervisor, command, wanted.input, options.limits).out != run.out) {
        Replayed shown = judged(wanted, seen, options);
        if (shown.problem && failAlike(*shown.problem, *piped.problem)) {
            return shown;
        }
    }
    // It prints something else on a terminal, so the places can only be carried over.
    const Pattern screen{seen.run.out, entriesAt(wanted, *seen.waits, seen.run.out.size())};
    Replayed guessed = judged(wanted, {run, guessedWaits(screen, run.out)}, options);
    return guessed.problem ? std::move(guessed) : std::move(piped);
}

void noteFixedClock(Replayed& result, const Program& program) {
    if (result.problem && program.readsFixedClock) {
        auto& evidence = std::get<CaseEvidence>(result.problem->evidence);
        const Mismatch& first = evidence.mismatches.front();
        evidence.clockWasFixed = !breakdownOf(result.watched.run) && !first.isOnlyDifference &&
                                 first.kind != Mismatch::Kind::FileMissing;
    }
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

TerminalRun runInLockStep(const Supervisor& supervisor, const Program& program,
                          const Limits& limits, const Typist& typist, ConversationOptions streams) {
    return supervisor.withSecondChance(
        [&] { return TerminalRun(supervisor, program, limits, Typist(typist), streams); },
        [](const TerminalRun& dialogue) { return dialogue.ending().timedOut(); });
}

Replayed judgeCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                   const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(wanted, chosen);
    if (options.terminal && wanted.input.size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        throw std::runtime_error(wanted.out().origin.path +
                                 ": an input of over 16 MiB cannot be typed; leave out --terminal");
    }
    Replayed result = replayOnce(supervisor, commandFor(wanted, program), wanted, options);
    // Only the places of the entries can tell whether an answer differs just by the space before
    // them.
    if (options.leniency.trailingSpace && !wanted.placesItsEntries() &&
        needsPlaces(wanted, result, options)) {
        result =
            withPlaces(supervisor, commandFor(wanted, program), wanted, options, std::move(result));
    }
    noteFixedClock(result, program);
    return result;
}

Replayed replayCase(const Supervisor& supervisor, const Program& program, const Case& wanted,
                    const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(wanted, chosen);
    Replayed result = judgeCase(supervisor, program, wanted, chosen);
    if (!result.watched.waits && needsPlaces(wanted, result, options)) {
        result =
            withPlaces(supervisor, commandFor(wanted, program), wanted, options, std::move(result));
        noteFixedClock(result, program);
    }
    return result;
}

} // namespace ttt
