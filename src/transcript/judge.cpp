#include "transcript/judge.hpp"

#include "io/encoding.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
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

/// Collects the ways in which one run is wrong.
class Verdict {
public:
    Verdict(const Case& judged, const ReplayOptions& options, const std::optional<Waits>& seen)
        : wanted(judged), leniency(options.leniency), terminal(options.terminal), waits(seen) {}

    void add(std::size_t line, const std::string& problem) {
        problems.push_back(wanted.expectedPath + ':' + std::to_string(line) + ": " + problem);
    }

    void addDetail(std::string detail) {
        if (!detail.empty()) {
            problems.push_back(std::move(detail));
        }
    }

    /// `endedBadly` is how the program ended, if it did not simply exit.
    void compareStdout(std::string_view out, std::string_view endedBadly) {
        const Transcript& expected = wanted.expected;
        if (wanted.kind == Case::Kind::Screen) {
            compareScreen(out, endedBadly);
            return;
        }
        if (wanted.kind == Case::Kind::Pair && out == wanted.bytes && endedBadly.empty()) {
            return; // A program that prints CRLF matches the file that was saved from it.
        }
        const auto first = firstDifference(expected, out, leniency);
        report(expected, out, first,
               lineAt(first ? first->inExpected : expected.out.size(), wanted.layout.out), "stdout",
               endedBadly);
        if (terminal && waits && !any()) {
            if (const auto late = firstDifference(expected, out, leniency, *waits)) {
                add(lineAt(late->inExpected, wanted.layout.out), LATE_PROMPT);
                addDiff(expected, out, *late, "stdout");
            }
        }
    }

    void compareStderr(const Transcript& expected, std::string_view err) {
        if (const auto first = firstDifference(expected, err, leniency)) {
            report(expected, err, first, lineAt(first->inExpected, wanted.layout.err), "stderr",
                   "");
        }
    }

    /// We do not guess at an encoding, so a file in another one can only be named.
    void mentionEncoding() {
        const std::string text = decodeText(wanted.bytes);
        for (std::string_view rest = text; !rest.empty();) {
            if (isStray(takeCharacter(rest))) {
                add(lineNumberAt(text, text.size() - rest.size() - 1),
                    "this file is not UTF-8; if the program prints UTF-8, save the file as UTF-8");
                return;
            }
        }
    }

    std::size_t lastLine() const { return lineAt(wanted.expected.out.size(), wanted.layout.out); }

    bool any() const { return !problems.empty(); }

    WordedCheck check() const {
        return {"", any() ? Status::Fail : Status::Pass, joined(problems, "\n"), diff,
                any() ? wanted.input : ""};
    }

private:
    static constexpr const char* LATE_PROMPT =
        "the program waits for an entry before it has printed this";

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

    void compareScreen(std::string_view printed, std::string_view endedBadly) {
        const bool matches = endedBadly.empty() &&
                             matchesScreen(wanted.expected.out, wanted.input, printed, leniency);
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
               "stdout", endedBadly);
    }

    void checkPlacesOnScreen(const std::string& screen, std::string_view out) {
        const std::string seen =
            screenText({.out = std::string(out),
                        .typed = entriesAt(wanted, waits.value_or(Waits()), out.size())});
        const bool echoes = matchesScreen(wanted.expected.out, "", out, leniency);
        if (!echoes && !matchesScreen(wanted.expected.out, "", seen, leniency)) {
            const Difference late =
                firstDifference({.out = screen}, seen, leniency).value_or(Difference());
            add(lineNumberAt(screen, late.inExpected), LATE_PROMPT);
            addDiff({.out = screen}, seen, late, "screen");
        }
    }

    void report(const Transcript& expected, std::string_view actual,
                std::optional<Difference> first, std::size_t line, const std::string& stream,
                std::string_view endedBadly) {
        if (!endedBadly.empty()) {
            add(line, "the program " + std::string(endedBadly));
        } else if (first && first->inActual == actual.size()) {
            add(line, stream + (actual.empty() ? " is empty" : " ends too soon"));
        } else if (first && first->inExpected == expected.out.size()) {
            add(line, stream + " goes on after the expected end");
        } else if (first) {
            add(line, stream + " differs");
        }
        if (first) {
            addDetail(endedBadly.empty() ? hiddenCause(expected, actual, *first, leniency) : "");
            addDiff(expected, actual, *first, stream);
        }
    }

    void addDiff(const Transcript& expected, std::string_view actual, Difference first,
                 const std::string& stream) {
        const bool whole =
            isEverydaySize(expected.out, expected.typed.size()) && isEverydaySize(actual, 0);
        const bool seen = waits && waits->size() <= MAX_WATCHED_ENTRIES &&
                          expected.typed.size() <= MAX_WATCHED_ENTRIES && stream == "stdout" &&
                          wanted.kind != Case::Kind::Screen;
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
        diff += unifiedDiff(left, right, leniency, stream);
    }

    const Case& wanted;
    Leniency leniency;
    bool terminal;
    const std::optional<Waits>& waits;
    std::vector<std::string> problems;
    std::string diff;
};

} // namespace

WordedCheck judgeRun(const Case& wanted, const WatchedRun& watched, const ReplayOptions& options) {
    constexpr std::size_t FLOOD_SAMPLE = 300;
    const Transcript& expected = wanted.expected;
    const Run& run = watched.run;
    Verdict verdict(wanted, options, watched.waits);
    if (run.ending.exited()) {
        verdict.compareStdout(run.out, "");
        if (verdict.any()) {
            verdict.mentionEncoding();
        }
        if (expected.err) {
            verdict.compareStderr(expected.errors(), run.err);
        }
        if (run.ending.code != expected.exitStatus) {
            verdict.add(wanted.layout.exitLine != 0 ? wanted.layout.exitLine : verdict.lastLine(),
                        "the exit status is " + std::to_string(run.ending.code) + ", not " +
                            std::to_string(expected.exitStatus));
        }
    } else {
        verdict.compareStdout(
            std::string_view(run.out).substr(0, expected.out.size() + FLOOD_SAMPLE),
            run.ending.describe(options.limits));
    }
    if (!verdict.any() || run.ending.flooded() || trimmed(run.err).empty()) {
        return verdict.check();
    }
    if (const std::string exception = uncaughtException(run.err); !exception.empty()) {
        verdict.addDetail("An exception was not caught: " + visible(exception));
    } else if (!expected.err || !run.ending.exited()) {
        verdict.addDetail("Its stderr ends with: " + visible(shortened(lastLineOf(run.err), 200)));
    }
    return verdict.check();
}

std::string whyUnfit(const Run& run, const Limits& limits) {
    // Python, Java and Node turn a crash into an ordinary exit status.
    if (const std::string exception = uncaughtException(run.err);
        run.ending.code != 0 && !exception.empty()) {
        return "the program crashed with an uncaught exception: " + exception;
    }
    return run.ending.exited() ? "" : "the program " + run.ending.describe(limits);
}

std::vector<Typed> entriesAt(const Case& wanted, const Waits& waits, std::size_t end) {
    std::vector<Typed> entries;
    for (auto next = wanted.typist(); auto line = next();) {
        entries.push_back({entries.size() < waits.size() ? waits[entries.size()] : end, *line});
    }
    return entries;
}

} // namespace ttt
