#include "transcript/record.hpp"

#include "transcript/compare/variation.hpp"
#include "transcript/format/write.hpp"
#include "transcript/update.hpp"

namespace ttt {
namespace {

/// A die shows the same face twice too often for one more run to be enough.
constexpr int RUNS_IF_IT_VARIES = 8;

/// The run must have left each of the files.
Transcript transcriptOf(const TerminalRun& dialogue, Quirk quirk,
                        const std::vector<std::string>& keptFiles) {
    auto [run, waits] = dialogue.without(quirk);
    Transcript transcript{{},
                          std::move(run.out),
                          dialogue.entries(waits.value_or(Waits())),
                          run.err.empty() ? std::nullopt : std::optional(run.err),
                          run.ending.code};
    for (std::size_t index = 0; index < keptFiles.size(); ++index) {
        transcript.writes.push_back({keptFiles[index], std::move(*run.files[index])});
    }
    return transcript;
}

/// `first`, with a wildcard wherever one of the `others` differs.
Transcript leftOpen(const Transcript& first, const std::vector<Transcript>& others) {
    const auto open = [&](const auto& partOf) {
        std::vector<Transcript> parts;
        std::ranges::transform(others, std::back_inserter(parts), partOf);
        return withWildcards(partOf(first), parts);
    };
    Transcript result = open([](const Transcript& whole) { return whole; });
    result.args = first.args;
    result.exitStatus = first.exitStatus;
    if (first.err) {
        Transcript errors = open([](const Transcript& whole) { return whole.errors(); });
        result.err = std::move(errors.out);
        result.errWildcards = std::move(errors.wildcards);
    }
    for (std::size_t index = 0; index < first.writes.size(); ++index) {
        Transcript file = open([&](const Transcript& whole) { return whole.written(index); });
        result.writes.push_back(
            {first.writes[index].name, std::move(file.out), std::move(file.wildcards)});
    }
    return result;
}

bool checksAnyPart(const Transcript& transcript) {
    bool checks = checksSomething(transcript) || checksSomething(transcript.errors());
    for (std::size_t index = 0; index < transcript.writes.size(); ++index) {
        checks = checks || checksSomething(transcript.written(index));
    }
    return checks;
}

std::vector<std::size_t> linesWithWildcards(const Case& written) {
    std::vector<std::size_t> lines;
    const auto add = [&](const Transcript& part, const Origin& origin) {
        for (const std::uint32_t offset : part.wildcards) {
            lines.push_back(origin.lineAt(part.out, offset));
        }
    };
    add(written.expected, written.out);
    add(written.expected.errors(), written.err);
    for (std::size_t index = 0; index < written.written.size(); ++index) {
        add(written.expected.written(index), written.written[index]);
    }
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

/// Sees to it that what was recorded replays.
class Verifier {
public:
    Verifier(const Supervisor& owner, const Program& recorded, const Limits& allowed,
             const std::string& fileName, Run onPipes)
        : supervisor(owner), program(recorded), limits(allowed), name(fileName),
          piped{std::move(onPipes)} {}

    /// It gets the line `terminal` if it passes only in lock-step.
    Recording verified(Transcript transcript) const {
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
    std::vector<Transcript> repeat(Transcript first, Quirk quirk) const {
        first.terminal = true;
        const Case typed = caseOf(first);
        std::vector<Transcript> others;
        for (int count = 0; count < RUNS_IF_IT_VARIES; ++count) {
            const TerminalRun again(supervisor, typed.command(program), limits,
                                    typistFor(typed, limits));
            const Run run = again.without(quirk).run;
            if (breakdownOf(run) || run.ending.code != first.exitStatus ||
                whyFilesUnfit(first.writes, run, limits)) {
                return {};
            }
            others.push_back(transcriptOf(again, quirk, program.keptFiles));
        }
        return others;
    }

private:
    Case caseOf(const Transcript& transcript) const {
        return transcriptCase(writeTranscript(transcript), name);
    }

    const Supervisor& supervisor;
    const Program& program;
    const Limits& limits;
    const std::string& name;
    WatchedRun piped;
};

std::optional<Unkept> whyUnfit(const Run& run, const Program& program, const Limits& limits) {
    if (const auto stop = breakdownOf(run)) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    std::vector<WrittenFile> files;
    files.reserve(program.keptFiles.size());
    for (const std::string& kept : program.keptFiles) {
        files.push_back({kept});
    }
    return whyFilesUnfit(files, run, limits);
}

} // namespace

Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name) {
    const TerminalRun dialogue(supervisor, program.with(args), limits, typist);
    if (auto unkept = whyUnfit(dialogue.without(Quirk::None).run, program, limits)) {
        return {.unkept = unkept};
    }
    Run piped = runOnPipes(supervisor, program.with(args), dialogue.input(), limits);
    const Quirk quirk = dialogue.quirkAgainst(piped.out, piped.err);
    Transcript first = transcriptOf(dialogue, quirk, program.keptFiles);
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
    const std::vector<Transcript> others = verifier.repeat(first, quirk);
    if (others.empty()) {
        return exact;
    }
    Transcript open = leftOpen(first, others);
    if (open != first && !checksAnyPart(open)) {
        return {.unkept = Unkept{Unkept::Reason::AllVaries}};
    }
    return open == first ? exact : verifier.verified(std::move(open));
}

} // namespace ttt
