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

/// Collects the evidence for each part of one run that is wrong.
class Explainer {
public:
    using Kind = Mismatch::Kind;
    using Stream = Mismatch::Stream;

    Explainer(const Case& judged, const WatchedRun& seen, const ReplayOptions& chosen)
        : wanted(judged), watched(seen), options(chosen) {}

    void addBreak() {
        constexpr std::size_t FLOOD_SAMPLE = 300;
        const std::string_view out =
            std::string_view(watched.run.out).substr(0, wanted.expected.out.size() + FLOOD_SAMPLE);
        addOut(out);
        const std::size_t line =
            evidence.mismatches.empty() ? lastLine() : evidence.mismatches.front().line;
        evidence.mismatches = {{Kind::Broke, line}};
    }

    void addOut(std::string_view out) {
        if (options.onlyNumbers) {
            addMissingNumber(printedPartOf(wanted), wanted.out, out, {});
            return;
        }
        if (wanted.outHoldsEntries) {
            addScreen(out);
            return;
        }
        Mismatch* mismatch = addText(wanted.expected, wanted.out, out, {});
        if (mismatch != nullptr && !mismatch->isOnlyDifference && answerHoldsEntries(out)) {
            *mismatch = {.kind = mismatch->kind,
                         .line = mismatch->line,
                         .subtlety = Subtlety::TypedEntries,
                         .isOnlyDifference = true};
        }
    }

    void addLatePrompt() {
        const bool pasted = wanted.outHoldsEntries;
        const Transcript expected =
            pasted ? Transcript{.out = withPlainTypography(wanted.expected.out)} : wanted.expected;
        const std::string seen = pasted ? screenOf(wanted, watched) : watched.run.out;
        const Difference late =
            firstDifference(expected, seen, leniencyFor(Stream::Stdout), *watched.waits)
                .value_or(Difference());
        evidence.mismatches.push_back(
            {Kind::LatePrompt, wanted.out.lineAt(expected.out, late.inExpected)});
        addDiff(expected, seen, late, pasted ? "screen" : "stdout", Stream::Stdout);
    }

    void addFile(std::size_t index) {
        const Origin& origin = wanted.written[index];
        const std::optional<std::string>& left = watched.run.files.at(index);
        Mismatch mismatch{.line = origin.firstLine,
                          .stream = Stream::Written,
                          .file = wanted.expected.writes[index].name,
                          .path = origin.path};
        if (left && left->size() <= options.limits.outputBytes) {
            addText(wanted.expected.written(index), origin, *left, std::move(mismatch));
            return;
        }
        mismatch.kind = left ? Kind::FileTooLarge : Kind::FileMissing;
        mismatch.nearMiss =
            index < watched.run.nearMisses.size() ? watched.run.nearMisses[index] : "";
        evidence.mismatches.push_back(std::move(mismatch));
    }

    void addErr() {
        addText(wanted.expected.errors(), wanted.err, watched.run.err,
                {.stream = Stream::Stderr, .path = wanted.err.path});
    }

    void addStatus() {
        const Origin& origin = wanted.exit;
        evidence.mismatches.push_back({.kind = Kind::ExitStatus,
                                       .line = origin.path.empty() ? lastLine() : origin.firstLine,
                                       .path = origin.path});
    }

    CaseEvidence evidence;

private:
    std::size_t lastLine() const {
        return wanted.out.lineAt(wanted.expected.out, wanted.expected.out.size());
    }

    /// A paste has lost its spacing.
    Leniency leniencyFor(Stream stream) const {
        Leniency leniency = options.leniency;
        leniency.space |= wanted.outHoldsEntries && stream == Stream::Stdout;
        return leniency;
    }

    bool answerHoldsEntries(std::string_view out) const {
        return !wanted.placesItsEntries() && isEverydaySize(wanted.expected.out, 0) &&
               isEverydaySize(wanted.input, 0) && !trimmed(out).empty() &&
               matchesScreen(wanted.expected.out, wanted.input, out, options.leniency);
    }

    /// Completes `mismatch` and adds it. Null unless the words differ.
    Mismatch* addText(const Transcript& expected, const Origin& origin, std::string_view actual,
                      Mismatch mismatch) {
        if (options.onlyNumbers) {
            addMissingNumber(expected, origin, actual, std::move(mismatch));
            return nullptr;
        }
        const auto first = firstDifference(expected, actual, options.leniency);
        if (!first) {
            return nullptr;
        }
        mismatch.line = origin.lineAt(expected.out, first->inExpected);
        addDifference(expected, actual, *first, std::move(mismatch));
        return &evidence.mismatches.back();
    }

    void addMissingNumber(const Transcript& expected, const Origin& origin, std::string_view actual,
                          Mismatch mismatch) {
        const auto missing = firstMissingNumber(expected, actual, options.leniency);
        if (!missing) {
            return;
        }
        mismatch.kind = Kind::NumberMissing;
        mismatch.line = origin.lineAt(expected.out, missing->offset);
        mismatch.expected = missing->text;
        mismatch.after = missing->previous;
        if (evidence.mismatches.empty()) {
            evidence.sample = lastLinesOf(actual, SHOWN_BYTES);
        }
        evidence.mismatches.push_back(std::move(mismatch));
    }

    void addScreen(std::string_view printed) {
        const std::string screen = withPlainTypography(wanted.expected.out);
        const std::string out = withPlainTypography(printed);
        const Transcript reading = interpretScreen(screen, wanted.input, out);
        const Difference first = firstDifference(reading, out, leniencyFor(Stream::Stdout))
                                     .value_or(Difference{reading.out.size(), out.size()});
        // The paste has the entries and its own spacing, so words are what the two share.
        const auto entriesBefore = std::ranges::count_if(
            reading.typed, [&](const Typed& entry) { return entry.offset <= first.inExpected; });
        const std::size_t wordsBefore =
            splitWords(reading.out.substr(0, first.inExpected) + '.').size() - 1 +
            static_cast<std::size_t>(entriesBefore);
        const auto words = splitWords(screen);
        const auto offset = wordsBefore < words.size() ? words[wordsBefore].data() - screen.data()
                                                       : std::ssize(screen);
        addDifference(reading, out, first,
                      {.line = wanted.out.lineAt(screen, static_cast<std::size_t>(offset))});
    }

    void addDifference(const Transcript& expected, std::string_view actual, Difference first,
                       Mismatch mismatch) {
        mismatch.kind = kindOf(first, expected.out, actual);
        mismatch.expected = lineHolding(expected.out, first.inExpected);
        mismatch.printed = lineHolding(actual, first.inActual);
        // After a `\...`, where the search gave up says nothing of which line was meant.
        if (!expected.wildcards.empty() &&
            contains(expected.out.substr(0, first.inExpected), ANY_LINES)) {
            mismatch.expected = mismatch.printed = std::nullopt;
        }
        lookCloser(mismatch, expected, actual, first, leniencyFor(mismatch.stream));
        const std::string titles[] = {"stdout", "stderr", visible(mismatch.file)};
        addDiff(expected, actual, first, titles[static_cast<std::size_t>(mismatch.stream)],
                mismatch.stream);
        evidence.mismatches.push_back(std::move(mismatch));
    }

    void addDiff(const Transcript& expected, std::string_view actual, Difference first,
                 std::string_view title, Stream stream) {
        const std::optional<Waits>& waits = watched.waits;
        const bool whole =
            isEverydaySize(expected.out, expected.typed.size()) && isEverydaySize(actual, 0);
        const bool seen = waits && waits->size() <= MAX_WATCHED_ENTRIES &&
                          expected.typed.size() <= MAX_WATCHED_ENTRIES &&
                          stream == Stream::Stdout && !wanted.outHoldsEntries;
        Excerpt left =
            excerptOf(expected.out, expected.wildcards, expected.typed, first.inExpected, whole);
        Excerpt right = excerptOf(
            actual, {}, seen ? entriesAt(wanted, *waits, actual.size()) : std::vector<Typed>(),
            first.inActual, whole);
        if (!seen) {
            right.part.typed = placeEntries(left.part, right.part.out);
        } else if (!wanted.placesItsEntries()) {
            left.part.typed = placeEntries(right.part, left.part.out);
        }
        const std::string diff = unifiedDiff(left, right, leniencyFor(stream), title);
        evidence.diff += diff;
        if (diff.empty()) { // Its wildcards have taken every line, though not in one reading.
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
    std::vector<Mismatch>& mismatches = explainer.evidence.mismatches;
    if (decision.broke) {
        explainer.addBreak();
    }
    if (decision.validation.answer != Validation::Answer::Accepted) {
        mismatches.push_back({Mismatch::Kind::Rejected, 1});
    }
    if (decision.wrongOut) {
        explainer.addOut(watched.run.out);
    }
    if (decision.wrongOut && wanted.lineNotUtf8 != 0) {
        mismatches.push_back({Mismatch::Kind::NotUtf8, wanted.lineNotUtf8});
    }
    if (decision.latePrompt) {
        explainer.addLatePrompt();
    }
    for (const std::size_t index : decision.wrongFiles) {
        explainer.addFile(index);
    }
    if (decision.wrongErr) {
        explainer.addErr();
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
    return first.stream == Mismatch::Stream::Written ? Cause::WrongFile : Cause::WrongOutput;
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

Verdict explain(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options,
                const Decision& decision) {
    constexpr std::size_t INPUT_SAMPLE = 1 << 14;
    if (decision.passes()) {
        return std::nullopt;
    }
    CaseEvidence evidence = mismatchesIn(wanted, watched, options, decision);
    evidence.path = wanted.out.path;
    evidence.validation = decision.validation;
    evidence.inputIsCut = wanted.input.size() > MAX_TRANSCRIPT_MEBIBYTES << 20;
    evidence.input = evidence.inputIsCut ? wanted.input.substr(0, INPUT_SAMPLE) : wanted.input;
    evidence.limits = options.limits;
    evidence.expectedStatus = wanted.expected.exitStatus;
    addLastWords(evidence, watched.run, wanted.expected.err && !decision.broke);
    const Cause cause = causeOf(evidence, watched.run);
    return Problem{cause, std::move(evidence)};
}

} // namespace ttt
