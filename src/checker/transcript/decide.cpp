#include "transcript/decide.hpp"

#include "base/text.hpp"
#include "expect/match.hpp"
#include "expect/write.hpp"
#include "process/exception.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/compare/numbers.hpp"
#include "transcript/compare/paste.hpp"

namespace ttt {
namespace {

/// Under --ignore-trailing-space, the answer `Side: Area: 16` should match `Side:Area: 16`, because
/// the space ends a prompt. An answer file does not show its prompts, so the run must show them.
bool differsOnlyBeforeEntries(const Case& wanted, const WatchedRun& watched, Leniency leniency) {
    const std::string& out = watched.run.out;
    if (wanted.placesItsEntries() || !leniency.trailingSpace || !watched.waits ||
        !isEverydaySize(out, watched.waits->size())) {
        return false;
    }
    Pattern answer{wanted.out().pattern.text};
    answer.entries =
        placeEntries({out, entriesAt(wanted, *watched.waits, out.size())}, answer.text);
    for (Typed& entry : answer.entries) {
        entry.offset =
            std::min(answer.text.find_first_not_of(" \t", entry.offset), answer.text.size());
    }
    return !firstDifference(answer, out, leniency);
}

/// A validator's whole answer goes into `validation`.
bool isMet(const Expectation& expectation, const Case& wanted, const WatchedRun& watched,
           const ReplayOptions& options, Validation& validation) {
    const std::string* printed = printedFor(expectation, watched.run);
    if (printed == nullptr || printed->size() > options.limits.outputBytes) {
        return false;
    }
    const Leniency leniency = options.leniency;
    switch (comparisonFor(expectation, options)) {
    case Comparison::Validator:
        validation = options.validator->validate(wanted, *printed);
        return validation.answer == Validation::Answer::Accepted;
    case Comparison::Numbers:
        return !firstMissingNumber(numberedTextsOf(expectation, wanted, watched), leniency);
    case Comparison::Screen:
        return matchesScreen(expectation.pattern.text, wanted.input, *printed, leniency);
    case Comparison::Text:
        break;
    }
    return expectation.origin.bytes == *printed ||
           !firstDifference(expectation.pattern, *printed, leniency) ||
           (expectation.stream == Stream::Stdout &&
            differsOnlyBeforeEntries(wanted, watched, leniency));
}

bool promptsComeInTime(const Case& wanted, const WatchedRun& watched,
                       const ReplayOptions& options) {
    const Pattern& expected = wanted.out().pattern;
    const Leniency leniency = options.leniency;
    const Comparison comparison = comparisonFor(wanted.out(), options);
    if (comparison == Comparison::Screen) {
        const bool echoes = matchesScreen(expected.text, "", watched.run.out, leniency);
        return echoes || matchesScreen(expected.text, "", screenOf(wanted, watched), leniency);
    }
    return comparison != Comparison::Text || expected.entries.empty() ||
           !firstDifference(expected, watched.run.out, leniency, *watched.waits);
}

} // namespace

Comparison comparisonFor(const Expectation& expectation, const ReplayOptions& options) {
    if (expectation.stream == Stream::Stdout && options.validator != nullptr) {
        return Comparison::Validator;
    }
    // Stdout has the program's own prompts, so it stays unchecked if it has no number.
    if (options.onlyNumbers &&
        (expectation.stream == Stream::Stdout || !numbersExpectedBy(expectation.pattern).empty())) {
        return Comparison::Numbers;
    }
    return expectation.isScreen ? Comparison::Screen : Comparison::Text;
}

const std::string* printedFor(const Expectation& expectation, const Run& run) {
    if (expectation.stream != Stream::Written) {
        return expectation.stream == Stream::Stdout ? &run.out : &run.err;
    }
    const auto left = run.files.find(expectation.file);
    return left != run.files.end() && left->second.bytes ? &*left->second.bytes : nullptr;
}

Decision decide(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    const Run& run = watched.run;
    // We infer that memory ran out from a message such as "out of memory" and a failing status. But
    // a case may expect just that message and that status.
    const bool mayBeMeant = run.ending.wasExit && run.ending.code == wanted.exitStatus;
    if (!run.ending.exited() && !mayBeMeant) {
        return {.broke = true};
    }
    Decision decision;
    for (const Expectation& expectation : wanted.expectations) {
        if (!isMet(expectation, wanted, watched, options, decision.validation)) {
            decision.unmet.push_back(&expectation);
        }
    }
    if (options.terminal && watched.waits && !isOneOf(&wanted.out(), decision.unmet)) {
        decision.latePrompt = !promptsComeInTime(wanted, watched, options);
    }
    decision.wrongStatus =
        run.ending.code != wanted.exitStatus && (!options.anyExitStatus || breakdownOf(run));
    return mayBeMeant && !decision.passes() ? Decision{.broke = true} : decision;
}

bool hasNumbers(const Case& wanted) {
    return std::ranges::any_of(wanted.expectations, [&](const Expectation& expectation) {
        return !numbersExpectedBy(printedPartOf(expectation, wanted.input)).empty();
    });
}

Pattern printedPartOf(const Expectation& expectation, std::string_view input) {
    const Pattern& expected = expectation.pattern;
    if (expectation.isScreen) { // A paste may have lost its line ends, so no line is a prompt.
        return {interpretScreen(expected.text, input, "").text};
    }
    return {expected.text, expected.entries};
}

NumberedTexts numberedTextsOf(const Expectation& expectation, const Case& wanted,
                              const WatchedRun& watched) {
    // An answer file does not show its prompts. Their numbers are expected, so the program's count.
    const bool showsPrompts = !expectation.pattern.entries.empty();
    return {.expected = printedPartOf(expectation, wanted.input),
            .input = wanted.input,
            .printed = *printedFor(expectation, watched.run),
            .waits = showsPrompts ? watched.waits.value_or(Waits()) : Waits()};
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
    for (auto next = linesToType(wanted); auto line = next();) {
        entries.push_back({entries.size() < waits.size() ? waits[entries.size()] : end, *line});
    }
    return entries;
}

std::string screenOf(const Case& wanted, const WatchedRun& watched) {
    const std::string& out = watched.run.out;
    return screenText({out, entriesAt(wanted, watched.waits.value_or(Waits()), out.size())});
}

} // namespace ttt
