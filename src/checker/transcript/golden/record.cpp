#include "transcript/golden/record.hpp"

#include "transcript/replay.hpp"
#include "transcript/typists.hpp"

namespace ttt {
namespace {

/// The case that expects just what this one run did.
Case caseOf(const TerminalRun& dialogue, Quirk quirk, const std::vector<std::string>& keptFiles) {
    const Run run = dialogue.without(quirk).run;
    Case seen{.exitStatus = run.ending.code};
    seen.out().pattern = dialogue.screen(quirk);
    seen.input = seen.out().pattern.input();
    for (const std::string& name : keptFiles) {
        seen.add({Stream::Written, name, {*run.files.at(name).bytes}});
    }
    if (!run.err.empty()) {
        seen.add({.stream = Stream::Stderr, .pattern = {run.err}});
    }
    return seen;
}

/// They are spread over three seconds of the clock: a die that is seeded from it shows the same
/// face in two of them too often.
std::vector<TerminalRun> extraRunsOf(const TerminalRun& dialogue, const Author& author,
                                     const Program& command, const Limits& limits) {
    const Typist typist = patientTypist(dialogue.lateReplies(), {limits});
    std::vector<TerminalRun> runs;
    std::time_t second = std::time(nullptr);
    for (int count = 1; count <= EXTRA_RUNS; ++count) {
        runs.push_back(runInLockStep(author.supervisor, command, limits, typist));
        requireSoundAgain(Case(), runs.back().without(Quirk::None).run, limits);
        if (count % 3 == 0) {
            author.awaitSecondAfter(second);
            second = std::time(nullptr);
        }
    }
    return runs;
}

} // namespace

void requireRecordable(const TerminalRun& dialogue, const Limits& limits) {
    const Run run = dialogue.without(Quirk::None).run;
    requireSound(Case(), run, limits);
    if (run.out.empty() && run.err.empty() && run.files.empty()) {
        throw NotKept({Unkept::Reason::NoOutput});
    }
}

StoredCase transcriptOf(const TerminalRun& dialogue, const Author& author,
                        const std::vector<std::string>& args, const Limits& limits,
                        const std::string& path) {
    const Program command = author.program.with(args);
    std::vector<TerminalRun> others;
    if (!author.isOurEngine) {
        others = extraRunsOf(dialogue, author, command, limits);
    }
    const WatchedRun piped{
        runOnPipes(author.supervisor, command, dialogue.screen(Quirk::None).input(), limits)};
    const auto draftWithout = [&](Quirk quirk) {
        std::vector<WatchedRun> runs = {dialogue.without(quirk)};
        for (const TerminalRun& other : others) {
            runs.push_back(other.without(quirk));
        }
        Case model = caseOf(dialogue, quirk, command.keptFiles);
        model.args = args;
        model.out().origin.path = path;
        Case draft = draftFrom(model, runs, {limits});
        draft.terminal = !matches(draft, piped, optionsFor(draft, {limits}));
        return draft;
    };
    Quirk quirk = dialogue.quirkAgainst(piped.run.out, piped.run.err, QUIRKS_WITH_PROMPTS);
    Case draft = draftWithout(quirk);
    // Whole lines of stderr are taken for part of a prompt only if the run on pipes bears that out.
    if (draft.terminal && quirk == Quirk::LongPromptsOnStderr) {
        quirk = Quirk::PromptsOnStderr;
        draft = draftWithout(quirk);
    }
    StoredCase stored = storedAnew(draft, path);
    author.requireReplay(stored, dialogue.without(quirk), {limits});
    return stored;
}

} // namespace ttt
