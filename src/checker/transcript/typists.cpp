#include "transcript/typists.hpp"

#include "base/text.hpp"
#include "expect/match.hpp"

namespace ttt {
namespace {

bool endsInPrompt(std::string_view text) {
    return !text.empty() && !text.ends_with('\n');
}

/// How long to wait for more output before the entry that follows `due` is typed.
Clock::duration patienceFor(const Pattern& due, const Pause& pause, const ReplayOptions& options) {
    const auto timeout = std::chrono::duration_cast<Clock::duration>(options.limits.time);
    const auto isComplete = [&](Quirk quirk) {
        return !firstDifference(due, pause.printed(quirk), options.leniency);
    };
    if (due.text.empty() || std::ranges::any_of(ALL_QUIRKS, isComplete)) {
        return {};
    }
    const std::string printed = pause.printed(Quirk::PromptsOnStderr);
    const bool lacksLines = std::ranges::count(printed, '\n') < std::ranges::count(due.text, '\n');
    const bool isShort = lacksLines || (endsInPrompt(due.text) && !endsInPrompt(printed));
    const bool isRightSoFar =
        firstDifference(due, printed, options.leniency)->inActual == printed.size();
    if (isShort && isRightSoFar) {
        return timeout;
    }
    if (endsInPrompt(printed)) {
        return {}; // It has asked, though in other words.
    }
    if (contains(due.text, ANY_LINES)) {
        return timeout; // Any line that it has printed so far may be one of those.
    }
    // A late reply that was reworded, or that varies, should keep its place too. But the program
    // may simply print fewer lines now, so this is not worth a long wait.
    return isShort ? timeout / 10 : Clock::duration();
}

} // namespace

Typist patientTypist(Pattern expected, const ReplayOptions& options) {
    return {[expected = std::move(expected), options, next = std::size_t{0},
             hasWaitedInVain = false](const Pause& pause) mutable -> std::optional<std::string> {
        // What follows the last entry is not waited for, since it may need the end of input.
        if (next == expected.entries.size()) {
            return std::nullopt;
        }
        const Pattern due = expected.exchange(next++);
        while (!hasWaitedInVain) {
            const Clock::duration patience = patienceFor(due, pause, options);
            if (patience == Clock::duration()) {
                break;
            }
            hasWaitedInVain = !pause.hearMore(-1, patience);
        }
        return due.input();
    }};
}

Typist typistFor(const Case& wanted, const ReplayOptions& options) {
    if (wanted.terminal) {
        return patientTypist(wanted.out().pattern, options);
    }
    return {[next = linesToType(wanted)](const Pause&) { return next(); }};
}

} // namespace ttt
