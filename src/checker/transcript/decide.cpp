#include "transcript/decide.hpp"

#include "process/exception.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/compare/match.hpp"
#include "transcript/compare/numbers.hpp"
#include "transcript/compare/paste.hpp"
#include "transcript/format/write.hpp"

namespace ttt {
namespace {

bool textMatches(const Transcript& expected, const Origin& origin, std::string_view actual,
                 const ReplayOptions& options) {
    if (options.onlyNumbers) {
        return !firstMissingNumber(expected, actual, options.leniency);
    }
    return origin.bytes == actual || !firstDifference(expected, actual, options.leniency);
}

/// An answer does not say where its entries go, so the places are taken from the run.
bool differsOnlyBeforeEntries(const Case& wanted, const WatchedRun& watched, Leniency leniency) {
    const std::string& out = watched.run.out;
    if (wanted.placesItsEntries() || !leniency.trailingSpace || !watched.waits ||
        !isEverydaySize(out, watched.waits->size())) {
        return false;
    }
    Transcript answer{.out = wanted.expected.out};
    answer.typed = placeEntries(
        {.out = out, .typed = entriesAt(wanted, *watched.waits, out.size())}, answer.out);
    for (Typed& entry : answer.typed) {
        entry.offset =
            std::min(answer.out.find_first_not_of(" \t", entry.offset), answer.out.size());
    }
    return !firstDifference(answer, out, leniency);
}

bool outMatches(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    const Leniency leniency = options.leniency;
    if (options.onlyNumbers) {
        return textMatches(printedPartOf(wanted), wanted.out, watched.run.out, options);
    }
    if (wanted.outHoldsEntries) {
        return matchesScreen(wanted.expected.out, wanted.input, watched.run.out, leniency);
    }
    return textMatches(wanted.expected, wanted.out, watched.run.out, options) ||
           differsOnlyBeforeEntries(wanted, watched, leniency);
}

bool promptsComeInTime(const Case& wanted, const WatchedRun& watched, Leniency leniency) {
    const Transcript& expected = wanted.expected;
    if (wanted.outHoldsEntries) {
        const bool echoes = matchesScreen(expected.out, "", watched.run.out, leniency);
        return echoes || matchesScreen(expected.out, "", screenOf(wanted, watched), leniency);
    }
    return expected.typed.empty() ||
           !firstDifference(expected, watched.run.out, leniency, *watched.waits);
}

} // namespace

Decision decide(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    const Transcript& expected = wanted.expected;
    const Run& run = watched.run;
    // That memory ran out is only inferred from its words, and a case may ask for those very words.
    const bool mayBeMeant = run.ending.wasExit && run.ending.code == expected.exitStatus;
    if (!run.ending.exited() && !mayBeMeant) {
        return {.broke = true};
    }
    Decision decision;
    if (options.validator != nullptr) {
        decision.validation = options.validator->validate(wanted, run.out);
    } else if (!outMatches(wanted, watched, options)) {
        decision.wrongOut = true;
    } else if (options.terminal && watched.waits && !options.onlyNumbers) {
        decision.latePrompt = !promptsComeInTime(wanted, watched, options.leniency);
    }
    for (std::size_t index = 0; index < expected.writes.size(); ++index) {
        const std::optional<std::string>& left = run.files.at(index);
        if (!left || left->size() > options.limits.outputBytes ||
            !textMatches(expected.written(index), wanted.written[index], *left, options)) {
            decision.wrongFiles.push_back(index);
        }
    }
    decision.wrongErr =
        expected.err && !textMatches(expected.errors(), wanted.err, run.err, options);
    decision.wrongStatus =
        run.ending.code != expected.exitStatus && (!options.anyExitStatus || breakdownOf(run));
    return mayBeMeant && !decision.passes() ? Decision{.broke = true} : decision;
}

bool hasNumbers(const Case& wanted) {
    bool found = expectsNumbers(printedPartOf(wanted)) || expectsNumbers(wanted.expected.errors());
    for (std::size_t index = 0; index < wanted.written.size(); ++index) {
        found = found || expectsNumbers(wanted.expected.written(index));
    }
    return found;
}

Transcript printedPartOf(const Case& wanted) {
    const Transcript& expected = wanted.expected;
    if (wanted.outHoldsEntries) { // A paste may have lost its line ends, so no line is a prompt.
        return {.out = interpretScreen(expected.out, wanted.input, "").out};
    }
    return {.out = expected.out, .typed = expected.typed};
}

std::optional<Stop> breakdownOf(const Run& run) {
    // Python, Java and Node turn a crash into an ordinary exit status.
    const Stop stop{run.ending, run.ending.code != 0 ? uncaughtException(run.err) : ""};
    return run.ending.exited() && !run.ending.relaysCrash && stop.exception.empty()
               ? std::nullopt
               : std::optional(stop);
}

std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end) {
    std::vector<Typed> entries;
    for (auto next = wanted.typist(); auto line = next();) {
        entries.push_back({entries.size() < waits.size() ? waits[entries.size()] : end, *line});
    }
    return entries;
}

std::string screenOf(const Case& wanted, const WatchedRun& watched) {
    const std::string& out = watched.run.out;
    return screenText(
        {.out = out, .typed = entriesAt(wanted, watched.waits.value_or(Waits()), out.size())});
}

} // namespace ttt
