#include "transcript/record.hpp"

#include "transcript/format/write.hpp"
#include "transcript/replay.hpp"
#include "transcript/update.hpp"

namespace ttt {

Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name) {
    const TerminalRun dialogue(supervisor, program.with(args), limits, typist);
    if (const auto stop = breakdownOf(dialogue.without(Quirk::None).run)) {
        return {.unkept = Unkept{Unkept::Reason::Broke, *stop, limits}};
    }
    const Run piped = runOnPipes(supervisor, program.with(args), dialogue.input(), limits);
    const auto [run, waits] = dialogue.closestTo(piped.out, piped.err);
    Transcript transcript{args, run.out, dialogue.entries(waits.value_or(Waits())),
                          run.err.empty() ? std::nullopt : std::optional(run.err), run.ending.code};
    for (const std::string& kept : program.keptFiles) {
        transcript.writes.push_back({kept});
    }
    if (auto unkept = whyFilesUnfit(transcript.writes, run, limits)) {
        return {.unkept = unkept};
    }
    for (std::size_t index = 0; index < transcript.writes.size(); ++index) {
        transcript.writes[index].text = *run.files[index];
    }
    if (!transcript.expectsOutput()) {
        return {.unkept = Unkept{Unkept::Reason::NoOutput}};
    }
    const std::string text = writeTranscript(transcript);
    if (text.size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        return {.unkept = Unkept{Unkept::Reason::TooLarge}};
    }
    Verdict problem = judgeRun(transcriptCase(text, name), {piped}, {.limits = limits});
    if (problem) {
        transcript.terminal = true;
        problem = replayCase(supervisor, program, transcriptCase(writeTranscript(transcript), name),
                             {.limits = limits})
                      .problem;
    }
    if (problem) {
        return {.unkept = Unkept{Unkept::Reason::NotRepeated}, .problem = std::move(problem)};
    }
    return {std::move(transcript)};
}

} // namespace ttt
