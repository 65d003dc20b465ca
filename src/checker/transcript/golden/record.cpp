#include "transcript/golden/record.hpp"

#include "transcript/compare/reconcile.hpp"
#include "transcript/compare/variation.hpp"
#include "transcript/format/write.hpp"
#include "transcript/typists.hpp"
#include "transcript/golden/update.hpp"

#include <set>

namespace ttt {
namespace {

/// A die shows the same face twice too often for one more run to be enough.
constexpr int RUNS_IF_IT_VARIES = 8;

/// The run must have left each of the files.
Case transcriptOf(const TerminalRun& dialogue, Quirk quirk,
                  const std::vector<std::string>& keptFiles) {
    const Run run = dialogue.without(quirk).run;
    Case seen{.exitStatus = run.ending.code};
    seen.out().pattern = dialogue.screen(quirk);
    for (const std::string& name : keptFiles) {
        seen.add({Stream::Written, name, {*run.files.at(name).bytes}});
    }
    if (!run.err.empty()) {
        seen.add({.stream = Stream::Stderr, .pattern = {run.err}});
    }
    return seen;
}

/// `first`, with a wildcard wherever one of the `others` differs.
Case leftOpen(Case first, const std::vector<Case>& others) {
    for (std::size_t index = 0; index < first.expectations.size(); ++index) {
        std::vector<Pattern> parts;
        for (const Case& other : others) {
            const bool hasIt = index < other.expectations.size();
            parts.push_back(hasIt ? other.expectations[index].pattern : Pattern());
        }
        Pattern& pattern = first.expectations[index].pattern;
        parts.insert(parts.begin(), pattern);
        pattern = widened(pattern, parts, {});
    }
    return first;
}

bool checksAnyPart(const Case& written) {
    return std::ranges::any_of(written.expectations, checksSomething, &Expectation::pattern);
}

std::vector<std::size_t> linesWithWildcards(const Case& written) {
    std::set<std::size_t> lines;
    for (const Expectation& expectation : written.expectations) {
        for (const std::uint32_t offset : expectation.pattern.wildcards) {
            lines.insert(expectation.origin.lineAt(expectation.pattern.text, offset));
        }
    }
    return {lines.begin(), lines.end()};
}

/// Sees to it that what was recorded replays.
class Verifier {
public:
    Verifier(const Supervisor& owner, const Program& recorded, const Limits& allowed,
             const std::string& fileName, Run onPipes)
        : supervisor(owner), program(recorded), limits(allowed), name(fileName),
          piped{std::move(onPipes)} {}

    /// It gets the line `terminal` if it passes only in lock-step.
    Recording verified(Case transcript) const {
        if (!matches(caseOf(transcript), piped, {limits})) {
            transcript.terminal = true;
            if (Verdict problem =
                    replayCase(supervisor, program, caseOf(transcript), {limits}).problem) {
                return {.unkept = Unkept{Unkept::Reason::NotRepeated}, .problem = problem};
            }
        }
        return {.transcript = transcript, .varyingLines = linesWithWildcards(caseOf(transcript))};
    }

    /// More runs with the same entries. None if one of them ends in another way.
    std::vector<Case> repeat(Case first, Quirk quirk) const {
        first.terminal = true;
        const Case typed = caseOf(first);
        std::vector<Case> others;
        for (int count = 0; count < RUNS_IF_IT_VARIES; ++count) {
            const TerminalRun again(supervisor, commandFor(typed, program), limits,
                                    typistFor(typed, {limits}));
            const Run run = again.without(quirk).run;
            if (breakdownOf(run) || run.ending.code != first.exitStatus ||
                whyFilesUnfit(run, limits)) {
                return {};
            }
            others.push_back(transcriptOf(again, quirk, program.keptFiles));
        }
        return others;
    }

private:
    Case caseOf(const Case& transcript) const {
        return transcriptCase(writeTranscript(transcript), name);
    }

    const Supervisor& supervisor;
    const Program& program;
    const Limits& limits;
    const std::string& name;
    WatchedRun piped;
};

std::optional<Unkept> whyUnfit(const Run& run, const Limits& limits) {
    if (const auto stop = breakdownOf(run)) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    return whyFilesUnfit(run, limits);
}

} // namespace

Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name) {
    const TerminalRun dialogue(supervisor, program.with(args), limits, typist);
    if (auto unkept = whyUnfit(dialogue.without(Quirk::None).run, limits)) {
        return {.unkept = unkept};
    }
    Run piped =
        runOnPipes(supervisor, program.with(args), dialogue.screen(Quirk::None).input(), limits);
    const Quirk quirk = dialogue.quirkAgainst(piped.out, piped.err, QUIRKS_WITH_PROMPTS);
    Case first = transcriptOf(dialogue, quirk, program.keptFiles);
    first.args = args;
    if (!first.expectsOutput()) {
        return {.unkept = Unkept{Unkept::Reason::NoOutput}};
    }
    if (writeTranscript(first).size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        return {.unkept = Unkept{Unkept::Reason::TooLarge}};
    }

    const Verifier verifier(supervisor, program, limits, name, std::move(piped));
    Recording exact = verifier.verified(first);
    if (!exact.unkept && !exact.transcript.terminal) {
        return exact;
    }
    // One run in lock-step may have passed by chance.
    const std::vector<Case> others = verifier.repeat(first, quirk);
    if (others.empty()) {
        return exact;
    }
    Case open = leftOpen(first, others);
    if (open != first && !checksAnyPart(open)) {
        return {.unkept = Unkept{Unkept::Reason::AllVaries}};
    }
    return open == first ? exact : verifier.verified(std::move(open));
}

} // namespace ttt
