#include "transcript/explain.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "process/exception.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/compare/numbers.hpp"
#include "transcript/compare/paste.hpp"
#include "transcript/compare/subtleties.hpp"

namespace ttt {
namespace {

constexpr std::size_t SHOWN_BYTES = 2000;

Mismatch::Kind kindOf(Difference first, std::string_view expected, std::string_view actual) {
    if (first.inActual == actual.size()) {
        return actual.empty() ? Mismatch::Kind::Empty : Mismatch::Kind::EndsTooSoon;
    }
    return first.inExpected == expected.size() ? Mismatch::Kind::GoesOn : Mismatch::Kind::Differs;
}

/// Of a long line, the part around `offset`. None at the end of the text, after a line feed.
std::optional<std::string> lineHolding(std::string_view text, std::size_t offset) {
    constexpr std::size_t LEAD = 60;
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    if (start == text.size()) {
        return std::nullopt;
    }
    const std::string_view after =
        text.substr(offset, std::min(text.find('\n', offset) - offset, 4 * LEAD));
    return lastLinesOf(text.substr(start, offset - start), LEAD) + std::string(after);
}

std::string titleOf(const Expectation& expectation) {
    if (expectation.stream == Stream::Written) {
        return visible(expectation.file);
    }
    return expectation.stream == Stream::Stdout ? "stdout" : "stderr";
}

/// Collects the evidence for each part of one run that is wrong.
class Explainer {
public:
    using Kind = Mismatch::Kind;

    Explainer(const Case& judged, const WatchedRun& seen, const ReplayOptions& chosen)
        : wanted(judged), watched(seen), options(chosen) {}

    void addBreak() {
        constexpr std::size_t FLOOD_SAMPLE = 300;
        const std::size_t shown = wanted.out().pattern.text.size() + FLOOD_SAMPLE;
        const Comparison comparison = comparisonFor(wanted.out(), withoutValidator());
        addWrong(wanted.out(), comparison, std::string_view(watched.run.out).substr(0, shown));
        const std::size_t line =
            evidence.mismatches.empty() ? lastLine() : evidence.mismatches.front().line;
        evidence.mismatches = {{Kind::Broke, line}};
    }

    void addUnmet(const Expectation& expectation) {
        const std::string* printed = printedFor(expectation, watched.run);
        if (printed == nullptr) {
            const auto left = watched.run.files.find(expectation.file);
            Mismatch& missing = add(Kind::FileMissing, expectation);
            missing.nearMiss = left != watched.run.files.end() ? left->second.nearMiss : "";
            return;
        }
        if (printed->size() > options.limits.outputBytes) {
            add(Kind::FileTooLarge, expectation);
            return;
        }
        const Comparison comparison = comparisonFor(expectation, options);
        addWrong(expectation, comparison, *printed);
        if (expectation.stream == Stream::Stdout && comparison != Comparison::Validator &&
            wanted.lineNotUtf8 != 0) {
            add(Kind::NotUtf8, expectation).line = wanted.lineNotUtf8;
        }
    }

    void addLatePrompt() {
        const Expectation& out = wanted.out();
        const Pattern expected =
            out.isScreen ? Pattern{withPlainTypography(out.pattern.text)} : out.pattern;
        const std::string seen = out.isScreen ? screenOf(wanted, watched) : watched.run.out;
        const Difference late = firstDifference(expected, seen, leniencyFor(out), *watched.waits)
                                    .value_or(Difference());
        add(Kind::LatePrompt, out).line = out.origin.lineAt(expected.text, late.inExpected);
        addDiff(out, expected, seen, late, out.isScreen ? "screen" : "stdout");
    }

    void addStatus() {
        const Origin& origin = wanted.exitOrigin;
        evidence.mismatches.push_back({.kind = Kind::ExitStatus,
                                       .line = origin.path.empty() ? lastLine() : origin.firstLine,
                                       .path = origin.path});
    }

    CaseEvidence evidence;

private:
    std::size_t lastLine() const {
        const std::string& text = wanted.out().pattern.text;
        return wanted.out().origin.lineAt(text, text.size());
    }

    /// No validator is asked about a run that broke.
    ReplayOptions withoutValidator() const {
        ReplayOptions plain = options;
        plain.validator = nullptr;
        return plain;
    }

    /// A paste has lost its spacing.
    Leniency leniencyFor(const Expectation& expectation) const {
        Leniency leniency = options.leniency;
        leniency.space |= expectation.isScreen;
        return leniency;
    }

    Mismatch& add(Kind kind, const Expectation& expectation) {
        const bool isOwnFile = expectation.stream == Stream::Stdout;
        return evidence.mismatches.emplace_back(
            Mismatch{.kind = kind,
                     .line = expectation.origin.firstLine,
                     .stream = expectation.stream,
                     .file = expectation.file,
                     .path = isOwnFile ? "" : expectation.origin.path});
    }

    void addWrong(const Expectation& expectation, Comparison comparison, std::string_view printed) {
        switch (comparison) {
        case Comparison::Validator:
            add(Kind::Rejected, expectation);
            break;
        case Comparison::Numbers:
            addMissingNumber(expectation, printed);
            break;
        case Comparison::Screen:
            addScreen(expectation, printed);
            break;
        case Comparison::Text:
            addText(expectation, printed);
            break;
        }
    }

    bool answerHoldsEntries(std::string_view out) const {
        const std::string& answer = wanted.out().pattern.text;
        return !wanted.placesItsEntries() && isEverydaySize(answer, 0) &&
               isEverydaySize(wanted.input, 0) && !trimmed(out).empty() &&
               matchesScreen(answer, wanted.input, out, options.leniency);
    }

    void addText(const Expectation& expectation, std::string_view printed) {
        const Pattern& expected = expectation.pattern;
        const auto first = firstDifference(expected, printed, options.leniency);
        if (!first) {
            return;
        }
        Mismatch& mismatch = addDifference(expectation, expected, printed, *first);
        mismatch.line = expectation.origin.lineAt(expected.text, first->inExpected);
        if (expectation.stream == Stream::Stdout && !mismatch.isOnlyDifference &&
            answerHoldsEntries(printed)) {
            mismatch = {.kind = mismatch.kind,
                        .line = mismatch.line,
                        .subtlety = Subtlety::TypedEntries,
                        .isOnlyDifference = true};
        }
    }

    void addMissingNumber(const Expectation& expectation, std::string_view printed) {
        NumberedTexts texts = numberedTextsOf(expectation, wanted, watched);
        texts.printed = printed; // Of a flood, this is only the start.
        const auto missing = firstMissingNumber(texts, options.leniency);
        if (!missing) {
            return;
        }
        if (evidence.mismatches.empty()) {
            evidence.sample = lastLinesOf(printed, SHOWN_BYTES);
        }
        Mismatch& mismatch = add(Kind::NumberMissing, expectation);
        mismatch.line = expectation.origin.lineAt(texts.expected.text, missing->offset);
        mismatch.expected = missing->text;
        mismatch.after = missing->previous;
        mismatch.seen = missing->seen;
    }

    void addScreen(const Expectation& expectation, std::string_view printed) {
        const std::string screen = withPlainTypography(expectation.pattern.text);
        const std::string out = withPlainTypography(printed);
        const Pattern reading = interpretScreen(screen, wanted.input, out);
        const Difference first = firstDifference(reading, out, leniencyFor(expectation))
                                     .value_or(Difference{reading.text.size(), out.size()});
        // The paste has the entries and its own spacing, so words are what the two share.
        const auto entriesBefore = std::ranges::count_if(
            reading.entries, [&](const Typed& entry) { return entry.offset <= first.inExpected; });
        const std::size_t wordsBefore =
            splitWords(reading.text.substr(0, first.inExpected) + '.').size() - 1 +
            static_cast<std::size_t>(entriesBefore);
        const auto words = splitWords(screen);
        const auto offset = wordsBefore < words.size() ? words[wordsBefore].data() - screen.data()
                                                       : std::ssize(screen);
        addDifference(expectation, reading, out, first).line =
            expectation.origin.lineAt(screen, static_cast<std::size_t>(offset));
    }

    /// `expected` is the expectation's pattern, or the way in which a paste was read.
    Mismatch& addDifference(const Expectation& expectation, const Pattern& expected,
                            std::string_view actual, Difference first) {
        Mismatch& mismatch = add(kindOf(first, expected.text, actual), expectation);
        // After a `\...`, any later line of the output could be the wrong one, so none is quoted.
        if (expected.wildcards.empty() ||
            !contains(expected.text.substr(0, first.inExpected), ANY_LINES)) {
            mismatch.expected = lineHolding(expected.text, first.inExpected);
            mismatch.printed = lineHolding(actual, first.inActual);
        }
        lookCloser(mismatch, expected, actual, first, leniencyFor(expectation));
        addDiff(expectation, expected, actual, first, titleOf(expectation));
        return mismatch;
    }

    void addDiff(const Expectation& expectation, const Pattern& expected, std::string_view actual,
                 Difference first, std::string_view title) {
        const std::optional<Waits>& waits = watched.waits;
        const bool whole =
            isEverydaySize(expected.text, expected.entries.size()) && isEverydaySize(actual, 0);
        const bool seen = waits && waits->size() <= MAX_WATCHED_ENTRIES &&
                          expected.entries.size() <= MAX_WATCHED_ENTRIES &&
                          expectation.stream == Stream::Stdout && !expectation.isScreen;
        Excerpt left =
            excerptOf(expected.text, expected.wildcards, expected.entries, first.inExpected, whole);
        Excerpt right = excerptOf(
            actual, {}, seen ? entriesAt(wanted, *waits, actual.size()) : std::vector<Typed>(),
            first.inActual, whole);
        if (!seen) {
            right.part.entries = placeEntries(left.part, right.part.text);
        } else if (!wanted.placesItsEntries()) {
            left.part.entries = placeEntries(right.part, left.part.text);
        }
        const std::string diff = unifiedDiff(left, right, leniencyFor(expectation), title);
        evidence.diff += diff;
        if (diff.empty()) { // Each line matches some line of the pattern, but not in the right
                            // order.
            evidence.sample = lastLinesOf(actual, SHOWN_BYTES);
        }
    }

    const Case& wanted;
    const WatchedRun& watched;
    const ReplayOptions& options;
};

CaseEvidence mismatchesIn(const Case& wanted, const WatchedRun& watched,
                          const ReplayOptions& options, const Decision& decision) {
    Explainer explainer(wanted, watched, options);
    if (decision.broke) {
        explainer.addBreak();
    }
    if (decision.latePrompt) {
        explainer.addLatePrompt();
    }
    for (const Expectation* expectation : decision.unmet) {
        explainer.addUnmet(*expectation);
    }
    if (decision.wrongStatus) {
        explainer.addStatus();
    }
    return std::move(explainer.evidence);
}

Cause causeOf(const CaseEvidence& evidence, const Run& run) {
    if (evidence.validation.answer == Validation::Answer::Failed) {
        return Cause::ValidatorFailed;
    }
    if (run.ending.timedOut() || run.ending.flooded()) {
        return Cause::CaseLoop;
    }
    if (breakdownOf(run)) {
        return Cause::CaseCrash;
    }
    const Mismatch& first = evidence.mismatches.front();
    if (first.kind == Mismatch::Kind::Rejected) {
        return Cause::Rejected;
    }
    if (first.kind == Mismatch::Kind::ExitStatus) {
        return Cause::WrongExitStatus;
    }
    return first.stream == Stream::Written ? Cause::WrongFile : Cause::WrongOutput;
}

/// Adds what the run says about its own end.
void addLastWords(CaseEvidence& evidence, const Run& run, bool stderrWasCompared) {
    constexpr std::size_t SAMPLE = 200;
    evidence.stop.ending = run.ending;
    if (run.ending.flooded()) { // Where a flood is cut off varies, but how it begins does not.
        evidence.sample = run.out.substr(0, SAMPLE);
        return;
    }
    if (breakdownOf(run) || evidence.validation.answer == Validation::Answer::Rejected) {
        evidence.sample = lastLinesOf(run.out, SAMPLE);
    }
    evidence.stop.exception = uncaughtException(run.err);
    evidence.stop.place = evidence.stop.exception.empty() ? "" : placeOfException(run.err);
    evidence.lastError = stderrWasCompared ? "" : shortened(lastLineOf(run.err), SAMPLE);
}

} // namespace

MaybeProblem explain(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options,
                     const Decision& decision) {
    constexpr std::size_t INPUT_SAMPLE = 1 << 14;
    if (decision.passes()) {
        return std::nullopt;
    }
    CaseEvidence evidence = mismatchesIn(wanted, watched, options, decision);
    evidence.path = wanted.out().origin.path;
    evidence.validation = decision.validation;
    evidence.inputIsCut = wanted.input.size() > MAX_TRANSCRIPT_MEBIBYTES << 20;
    evidence.input = evidence.inputIsCut ? wanted.input.substr(0, INPUT_SAMPLE) : wanted.input;
    evidence.limits = options.limits;
    evidence.expectedStatus = wanted.exitStatus;
    addLastWords(evidence, watched.run, wanted.err() != nullptr && !decision.broke);
    const Cause cause = causeOf(evidence, watched.run);
    return Problem{cause, std::move(evidence)};
}

} // namespace ttt
