#include "transcript/judge.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "process/exception.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/compare/paste.hpp"
#include "transcript/compare/subtleties.hpp"
#include "transcript/format/write.hpp"

namespace ttt {
namespace {

std::size_t lineNumberAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<std::size_t>(
                   std::ranges::count(text.substr(0, std::min(offset, text.size() - 1)), '\n'));
}

Mismatch::Kind kindOf(Difference first, std::string_view expected, std::string_view actual) {
    if (first.inActual == actual.size()) {
        return actual.empty() ? Mismatch::Kind::Empty : Mismatch::Kind::EndsTooSoon;
    }
    return first.inExpected == expected.size() ? Mismatch::Kind::GoesOn : Mismatch::Kind::Differs;
}

/// Collects the ways in which one run is wrong.
class Comparison {
public:
    using Kind = Mismatch::Kind;
    using Stream = Mismatch::Stream;

    Comparison(const Case& judged, const ReplayOptions& options, const std::optional<Waits>& seen)
        : wanted(judged), leniency(options.leniency), terminal(options.terminal), waits(seen) {}

    void add(std::size_t line, Kind kind) { evidence.mismatches.push_back({kind, line}); }

    /// `broke` if the program did not simply exit.
    void compareStdout(std::string_view out, bool broke) {
        const Transcript& expected = wanted.expected;
        if (wanted.kind == Case::Kind::Screen) {
            compareScreen(out, broke);
            return;
        }
        if (wanted.kind == Case::Kind::Pair && out == wanted.bytes && !broke) {
            return; // A program that prints CRLF matches the file that was saved from it.
        }
        const auto first = firstDifference(expected, out, leniency);
        if (first && !broke && differsOnlyBeforeEntries(out)) {
            return;
        }
        report(expected, out, first,
               lineAt(first ? first->inExpected : expected.out.size(), wanted.layout.out),
               Stream::Stdout, broke);
        if (terminal && waits && !any()) {
            if (const auto late = firstDifference(expected, out, leniency, *waits)) {
                add(lineAt(late->inExpected, wanted.layout.out), Kind::LatePrompt);
                addDiff(expected, out, *late, "stdout");
            }
        }
    }

    void compareStderr(const Transcript& expected, std::string_view err) {
        if (const auto first = firstDifference(expected, err, leniency)) {
            report(expected, err, first, lineAt(first->inExpected, wanted.layout.err),
                   Stream::Stderr, false);
        }
    }

    void validate(const Validator& validator, std::string_view out) {
        evidence.validation = validator.validate(wanted, out);
        if (evidence.validation.answer != Validation::Answer::Accepted) {
            add(1, Kind::Rejected);
        }
    }

    void compareFile(std::size_t index, const std::optional<std::string>& left, std::size_t limit) {
        const bool isPair = wanted.kind != Case::Kind::Transcript;
        Mismatch mismatch{.line = isPair ? 1 : wanted.layout.writes[index].nameLine,
                          .stream = Stream::Written,
                          .file = wanted.expected.writes[index].name,
                          .path = isPair ? wanted.written[index].path : ""};
        if (!left || left->size() > limit) {
            mismatch.kind = left ? Kind::FileTooLarge : Kind::FileMissing;
            evidence.mismatches.push_back(std::move(mismatch));
            return;
        }
        const Transcript expected = wanted.expected.written(index);
        const auto first = firstDifference(expected, *left, leniency);
        if (!first || (isPair && *left == wanted.written[index].bytes)) {
            return;
        }
        mismatch.kind = kindOf(*first, expected.out, *left);
        mismatch.line = isPair ? lineNumberAt(expected.out, first->inExpected)
                               : std::max(mismatch.line, lineAt(first->inExpected,
                                                                wanted.layout.writes[index].lines));
        lookCloser(mismatch, expected, *left, *first, leniency);
        addDiff(expected, *left, *first, visible(mismatch.file), Stream::Written);
        evidence.mismatches.push_back(std::move(mismatch));
    }

    /// We do not guess at an encoding, so a file in another one can only be named.
    void mentionEncoding() {
        const std::string text =
            contains(wanted.expected.out, std::string(1, '\0')) ? "" : decodeText(wanted.bytes);
        for (std::string_view rest = text; !rest.empty();) {
            if (isStray(takeCharacter(rest))) {
                add(lineNumberAt(text, text.size() - rest.size() - 1), Kind::NotUtf8);
                return;
            }
        }
    }

    std::size_t lastLine() const { return lineAt(wanted.expected.out.size(), wanted.layout.out); }

    bool any() const { return !evidence.mismatches.empty(); }

    CaseEvidence evidence;

private:
    std::size_t lineAt(std::size_t offset, const std::vector<Layout::Place>& places) const {
        if (wanted.kind != Case::Kind::Transcript) {
            return lineNumberAt(wanted.expected.out, offset);
        }
        const auto place = std::ranges::upper_bound(places, offset, {}, &Layout::Place::end);
        if (place != places.end()) {
            return place->line;
        }
        return places.empty() ? 1 : places.back().line;
    }

    /// An answer does not say where its entries go, so the places are taken from the run.
    bool differsOnlyBeforeEntries(std::string_view out) const {
        if (wanted.kind != Case::Kind::Pair || !leniency.trailingSpace || !waits ||
            !isEverydaySize(out, waits->size())) {
            return false;
        }
        Transcript answer{.out = wanted.expected.out};
        answer.typed = placeEntries(
            {.out = std::string(out), .typed = entriesAt(wanted, *waits, out.size())}, answer.out);
        for (Typed& entry : answer.typed) {
            entry.offset =
                std::min(answer.out.find_first_not_of(" \t", entry.offset), answer.out.size());
        }
        return !firstDifference(answer, out, leniency);
    }

    bool answerHoldsEntries(std::string_view out) const {
        return wanted.kind == Case::Kind::Pair && isEverydaySize(wanted.expected.out, 0) &&
               isEverydaySize(wanted.input, 0) && !trimmed(out).empty() &&
               matchesScreen(wanted.expected.out, wanted.input, out, leniency);
    }

    void compareScreen(std::string_view printed, bool broke) {
        const bool matches =
            !broke && matchesScreen(wanted.expected.out, wanted.input, printed, leniency);
        if (matches && !(terminal && waits)) {
            return;
        }
        leniency.space = true;
        const std::string screen = withPlainTypography(wanted.expected.out);
        if (matches) {
            checkPlacesOnScreen(screen, printed);
            return;
        }
        const std::string out = withPlainTypography(printed);
        const Transcript reading = interpretScreen(screen, wanted.input, out);
        const Difference first = firstDifference(reading, out, leniency)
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
        report(reading, out, first, lineNumberAt(screen, static_cast<std::size_t>(offset)),
               Stream::Stdout, broke);
    }

    void checkPlacesOnScreen(const std::string& screen, std::string_view out) {
        const std::string seen =
            screenText({.out = std::string(out),
                        .typed = entriesAt(wanted, waits.value_or(Waits()), out.size())});
        const bool echoes = matchesScreen(wanted.expected.out, "", out, leniency);
        if (!echoes && !matchesScreen(wanted.expected.out, "", seen, leniency)) {
            const Difference late =
                firstDifference({.out = screen}, seen, leniency).value_or(Difference());
            add(lineNumberAt(screen, late.inExpected), Kind::LatePrompt);
            addDiff({.out = screen}, seen, late, "screen");
        }
    }

    void report(const Transcript& expected, std::string_view actual,
                std::optional<Difference> first, std::size_t line, Stream stream, bool broke) {
        if (broke) {
            add(line, Kind::Broke);
        } else if (first) {
            Mismatch mismatch{kindOf(*first, expected.out, actual), line, stream};
            lookCloser(mismatch, expected, actual, *first, leniency);
            if (stream == Stream::Stdout && !mismatch.isOnlyDifference &&
                answerHoldsEntries(actual)) {
                mismatch = {.kind = mismatch.kind,
                            .line = line,
                            .subtlety = Subtlety::TypedEntries,
                            .isOnlyDifference = true};
            }
            evidence.mismatches.push_back(std::move(mismatch));
        }
        if (first) {
            addDiff(expected, actual, *first, stream == Stream::Stdout ? "stdout" : "stderr",
                    stream);
        }
    }

    void addDiff(const Transcript& expected, std::string_view actual, Difference first,
                 std::string_view title, Stream stream = Stream::Stdout) {
        const bool whole =
            isEverydaySize(expected.out, expected.typed.size()) && isEverydaySize(actual, 0);
        const bool seen = waits && waits->size() <= MAX_WATCHED_ENTRIES &&
                          expected.typed.size() <= MAX_WATCHED_ENTRIES &&
                          stream == Stream::Stdout && wanted.kind != Case::Kind::Screen;
        Excerpt left =
            excerptOf(expected.out, expected.wildcards, expected.typed, first.inExpected, whole);
        Excerpt right = excerptOf(
            actual, {}, seen ? entriesAt(wanted, *waits, actual.size()) : std::vector<Typed>(),
            first.inActual, whole);
        if (!seen) {
            right.part.typed = placeEntries(left.part, right.part.out);
        } else if (wanted.kind == Case::Kind::Pair) {
            // An answer does not say where its entries go, so they follow the program's.
            left.part.typed = placeEntries(right.part, left.part.out);
        }
        evidence.diff += unifiedDiff(left, right, leniency, title);
    }

    const Case& wanted;
    Leniency leniency;
    bool terminal;
    const std::optional<Waits>& waits;
};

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
        evidence.sample = run.out.substr(run.out.size() - std::min(run.out.size(), SAMPLE));
    }
    evidence.stop.exception = uncaughtException(run.err);
    evidence.lastError = stderrWasCompared ? "" : shortened(lastLineOf(run.err), SAMPLE);
}

} // namespace

Verdict judgeRun(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    constexpr std::size_t FLOOD_SAMPLE = 300;
    constexpr std::size_t INPUT_SAMPLE = 1 << 14;
    const Transcript& expected = wanted.expected;
    const Run& run = watched.run;
    if (run.ending.wasExit && run.ending.code == expected.exitStatus) {
        // That memory ran out is only inferred from its words, and a case may ask for those very
        // words.
        WatchedRun plain = watched;
        plain.run.ending = {Ending::Kind::Exited, run.ending.code};
        if (!judgeRun(wanted, plain, options)) {
            return std::nullopt;
        }
    }
    Comparison comparison(wanted, options, watched.waits);
    if (run.ending.exited()) {
        if (options.validator != nullptr) {
            comparison.validate(*options.validator, run.out);
        } else if (comparison.compareStdout(run.out, false); comparison.any()) {
            comparison.mentionEncoding();
        }
        for (std::size_t index = 0; index < expected.writes.size(); ++index) {
            comparison.compareFile(index, run.files.at(index), options.limits.outputBytes);
        }
        if (expected.err) {
            comparison.compareStderr(expected.errors(), run.err);
        }
        if (run.ending.code != expected.exitStatus) {
            const std::size_t line = wanted.layout.exitLine;
            comparison.add(line != 0 ? line : comparison.lastLine(), Mismatch::Kind::ExitStatus);
        }
    } else {
        comparison.compareStdout(
            std::string_view(run.out).substr(0, expected.out.size() + FLOOD_SAMPLE), true);
    }
    if (!comparison.any()) {
        return std::nullopt;
    }
    CaseEvidence& evidence = comparison.evidence;
    evidence.path = wanted.expectedPath;
    evidence.inputIsCut = wanted.input.size() > MAX_TRANSCRIPT_MEBIBYTES << 20;
    evidence.input = evidence.inputIsCut ? wanted.input.substr(0, INPUT_SAMPLE) : wanted.input;
    evidence.limits = options.limits;
    evidence.expectedStatus = expected.exitStatus;
    addLastWords(evidence, run, expected.err && run.ending.exited());
    const Cause cause = causeOf(evidence, run);
    return Problem{cause, std::move(evidence)};
}

std::optional<Stop> breakdownOf(const Run& run) {
    // Python, Java and Node turn a crash into an ordinary exit status.
    const Stop stop{run.ending, run.ending.code != 0 ? uncaughtException(run.err) : ""};
    return run.ending.exited() && stop.exception.empty() ? std::nullopt : std::optional(stop);
}

std::optional<Unkept> whyFilesUnfit(const std::vector<WrittenFile>& wanted, const Run& run,
                                    const Limits& limits) {
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (!run.files.at(index)) {
            return Unkept{.reason = Unkept::Reason::FileMissing, .file = wanted[index].name};
        }
        if (run.files[index]->size() > limits.outputBytes) {
            return Unkept{Unkept::Reason::TooLarge};
        }
    }
    return std::nullopt;
}

std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end) {
    std::vector<Typed> entries;
    for (auto next = wanted.typist(); auto line = next();) {
        entries.push_back({entries.size() < waits.size() ? waits[entries.size()] : end, *line});
    }
    return entries;
}

} // namespace ttt
