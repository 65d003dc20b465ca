#include "transcript/golden/draft.hpp"

#include "base/text.hpp"
#include "expect/write.hpp"
#include "transcript/compare/reconcile.hpp"
#include "transcript/compare/variation.hpp"
#include "transcript/replay.hpp"

#include <set>

namespace ttt {
namespace {

/// What one run put into a stream, in the form in which the expectation holds it.
Pattern patternSeenIn(const WatchedRun& watched, const Expectation& expectation,
                      const Case& model) {
    if (expectation.isScreen) {
        return {screenText(screenIn(model, watched))};
    }
    if (!expectation.pattern.entries.empty()) {
        return screenIn(model, watched);
    }
    return {*printedFor(expectation, watched.run)};
}

/// The indexes of the expectations that some run does not meet.
std::set<std::size_t> unmetBy(const std::vector<WatchedRun>& runs, const Case& draft,
                              const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(draft, chosen);
    std::set<std::size_t> indexes;
    for (const WatchedRun& watched : runs) {
        const Decision decision = decide(draft, watched, options);
        for (const Expectation* expectation : decision.unmet) {
            indexes.insert(static_cast<std::size_t>(expectation - draft.expectations.data()));
        }
        if (decision.latePrompt) {
            indexes.insert(0);
        }
    }
    return indexes;
}

/// Silence in place of an answer is far more often a broken program than a new answer.
bool hasFallenSilent(const Case& model, const Run& run) {
    const bool silent = model.out().isScreen ? splitWords(run.out).empty() : run.out.empty();
    const Expectation* err = model.err();
    if (!silent || (err != nullptr && !run.err.empty())) {
        return false;
    }
    const bool expectedOnlyErrors =
        err != nullptr && !err->pattern.text.empty() && run.files.empty();
    return !model.out().pattern.text.empty() || expectedOnlyErrors;
}

void takeStatus(Case& draft, const Run& run, const ReplayOptions& options) {
    if (options.anyExitStatus || run.ending.code == draft.exitStatus) {
        return;
    }
    if (draft.isPair && draft.exitOrigin.path.empty()) {
        throw NotKept({Unkept::Reason::NeedsExitStatus});
    }
    draft.exitStatus = run.ending.code;
}

void takeText(Case& draft, const std::vector<WatchedRun>& runs, const ReplayOptions& options) {
    std::set<std::size_t> unmet = unmetBy(runs, draft, options);
    if (draft.isPair && draft.out().pattern.text.empty()) {
        unmet.insert(0); // A validator may accept a run whose answer is yet to be written.
    }
    for (const std::size_t index : unmet) {
        Expectation& expectation = draft.expectations[index];
        expectation.pattern = reconciled(
            expectation.pattern, patternSeenIn(runs.front(), expectation, draft), options.leniency);
        expectation.origin.bytes.reset();
    }
}

void addWildcards(Case& draft, const std::vector<WatchedRun>& runs, const ReplayOptions& options) {
    bool anyVaries = false;
    for (const std::size_t index : unmetBy(runs, draft, options)) {
        Expectation& expectation = draft.expectations[index];
        if (comparisonFor(expectation, options) == Comparison::Validator) {
            throw NotKept({Unkept::Reason::Rejected});
        }
        std::vector<Pattern> seen;
        seen.reserve(runs.size());
        for (const WatchedRun& watched : runs) {
            seen.push_back(patternSeenIn(watched, expectation, draft));
        }
        if (std::ranges::count(seen, seen.front()) == std::ssize(seen)) {
            throw NotKept({Unkept::Reason::CannotHold});
        }
        if (draft.isPair) {
            throw NotKept(
                {.reason = Unkept::Reason::AnswerVaries, .file = expectation.origin.path});
        }
        expectation.pattern = widened(expectation.pattern, seen, options.leniency);
        anyVaries = true;
    }
    if (anyVaries &&
        std::ranges::none_of(draft.expectations, checksSomething, &Expectation::pattern)) {
        throw NotKept({Unkept::Reason::AllVaries});
    }
}

} // namespace

void requireSound(const Case& model, const Run& run, const Limits& limits) {
    const bool expectsIt = run.ending.relaysCrash && run.ending.code == model.exitStatus;
    if (const auto stop = breakdownOf(run); stop && !expectsIt) {
        throw NotKept({Unkept::Reason::Broke, *stop, limits});
    }
    for (const auto& [name, left] : run.files) {
        if (!left.bytes) {
            throw NotKept({.reason = Unkept::Reason::FileMissing, .file = name});
        }
        if (left.bytes->size() > limits.outputBytes) {
            throw NotKept({.reason = Unkept::Reason::FileTooLarge, .limits = limits, .file = name});
        }
    }
}

Case draftFrom(const Case& model, const std::vector<WatchedRun>& runs,
               const ReplayOptions& chosen) {
    if (hasFallenSilent(model, runs.front().run)) {
        throw NotKept({Unkept::Reason::NoOutput});
    }
    Case draft = model;
    takeStatus(draft, runs.front().run, chosen);
    takeText(draft, runs, chosen);
    addWildcards(draft, runs, chosen);
    if (!draft.isPair && !draft.expectsOutput()) {
        throw NotKept({Unkept::Reason::NoOutput});
    }
    for (const WatchedRun& watched : runs) { // No wildcard covers an exit status that varies.
        if (MaybeProblem problem = judgeRun(draft, watched, optionsFor(draft, chosen))) {
            throw NotKept({Unkept::Reason::NotRepeated}, std::move(problem));
        }
    }
    return draft;
}

Pattern screenIn(const Case& model, const WatchedRun& watched) {
    const std::string& out = watched.run.out;
    return {out, entriesAt(model, watched.waits.value(), out.size())};
}

} // namespace ttt
