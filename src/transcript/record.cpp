#include "transcript/record.hpp"

#include "transcript/format/write.hpp"
#include "transcript/replay.hpp"

namespace ttt {
namespace {

Recording refusal(std::string message) {
    return {{}, {"", Status::Fail, std::move(message)}};
}

} // namespace

Recording record(const Supervisor& supervisor, const Program& program,
                 const std::vector<std::string>& args, const Limits& limits, const Typist& typist,
                 const std::string& name) {
    const LockStep dialogue(supervisor, program.with(args), limits, typist);
    if (const std::string why = whyUnfit(dialogue.without(Quirk::None).run, limits); !why.empty()) {
        return refusal(why);
    }
    const Run piped = runOnPipes(supervisor, program.with(args), dialogue.input(), limits);
    const auto [run, waits] = dialogue.closestTo(piped.out, piped.err);
    Transcript transcript{args, run.out, dialogue.entries(waits.value_or(Waits())),
                          run.err.empty() ? std::nullopt : std::optional(run.err), run.ending.code};
    if (!transcript.expectsOutput()) {
        return refusal("the program printed nothing, so the transcript would check nothing");
    }
    std::string text = writeTranscript(transcript);
    if (text.size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        return refusal("the dialogue is larger than a transcript may be");
    }
    WordedCheck check =
        judgeRun(transcriptCase(std::move(text), name), {piped}, {.limits = limits});
    if (!check.passed()) {
        transcript.terminal = true;
        check = replayCase(supervisor, program, transcriptCase(writeTranscript(transcript), name),
                           {.limits = limits})
                    .check;
    }
    if (!check.passed()) {
        check.message.insert(0, "the program behaved differently when it was run again\n");
    }
    return {std::move(transcript), std::move(check)};
}

} // namespace ttt
