#include "transcript/update.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/paste.hpp"
#include "transcript/compare/reconcile.hpp"
#include "transcript/format/write.hpp"

#include <filesystem>

namespace ttt {
namespace {

/// The output, with the entries in their places.
Transcript dialogueOf(const Case& old, const WatchedRun& watched) {
    const std::string& out = watched.run.out;
    if (watched.waits) {
        return {.out = out, .typed = entriesAt(old, *watched.waits, out.size())};
    }
    const Transcript known =
        old.outHoldsEntries ? interpretScreen(old.expected.out, old.input, out) : old.expected;
    return {.out = out, .typed = placeEntries(known, out)};
}

/// A case as it would be after the update, and the files that say so.
struct Blessed {
    Case updated;
    std::vector<StoredFile> changes;
};

Blessed blessTranscript(const Case& old, const WatchedRun& watched, Leniency leniency) {
    const Run& run = watched.run;
    Transcript wanted = reconciled(old.expected, dialogueOf(old, watched), leniency);
    if (old.expected.err) {
        Transcript errors = reconciled(old.expected.errors(), {.out = run.err}, leniency);
        wanted.err = std::move(errors.out);
        wanted.errWildcards = std::move(errors.wildcards);
    }
    for (std::size_t index = 0; index < old.expected.writes.size(); ++index) {
        Transcript file =
            reconciled(old.expected.written(index), {.out = *run.files[index]}, leniency);
        wanted.writes.push_back(
            {old.expected.writes[index].name, std::move(file.out), std::move(file.wildcards)});
    }
    wanted.exitStatus = run.ending.code;
    const std::string& path = old.out.path;
    std::string bytes = rewriteTranscript(readFile(path, MAX_TRANSCRIPT_MEBIBYTES), wanted);
    return {transcriptCase(bytes, path), {{path, std::move(bytes)}}};
}

Blessed blessPair(const Case& old, const WatchedRun& watched) {
    const Run& run = watched.run;
    Blessed result{old};
    // Gives the text that the file will be read as.
    const auto store = [&](Origin& origin, const std::string& text) {
        std::string bytes = savedLike(text, origin.bytes.value_or(""));
        bytes = contentOf(bytes) == text ? bytes : text;
        if (std::error_code missing;
            bytes != origin.bytes || !std::filesystem::exists(origin.path, missing)) {
            result.changes.push_back({origin.path, bytes});
        }
        origin.bytes = bytes;
        return contentOf(bytes);
    };
    Case& updated = result.updated;
    updated.expected.out =
        store(updated.out, old.outHoldsEntries ? screenText(dialogueOf(old, watched)) : run.out);
    if (old.expected.err) {
        updated.expected.err = store(updated.err, run.err);
    }
    for (std::size_t index = 0; index < old.written.size(); ++index) {
        updated.expected.writes[index].text = store(updated.written[index], *run.files[index]);
    }
    if (run.ending.code != old.expected.exitStatus) {
        updated.exit.bytes = readFile(old.exit.path, 1);
        store(updated.exit, std::to_string(run.ending.code) + '\n');
        updated.expected.exitStatus = run.ending.code;
    }
    return result;
}

std::optional<Unkept> whyNotBlessable(const Case& old, const Run& run, const Limits& limits) {
    const bool expectsIt = run.ending.relaysCrash && run.ending.code == old.expected.exitStatus;
    if (const auto stop = breakdownOf(run); stop && !expectsIt) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    if (auto unkept = whyFilesUnfit(old.expected.writes, run, limits)) {
        return unkept;
    }
    // Silence in place of an answer is far more often a broken program than a new answer.
    const bool silent = old.outHoldsEntries ? splitWords(run.out).empty() : run.out.empty();
    const bool checksStderr = old.expected.err && !run.err.empty();
    const bool expectedSome = !old.expected.out.empty() ||
                              (!old.expected.err.value_or("").empty() && old.written.empty());
    if (silent && expectedSome && !checksStderr) {
        return Unkept{Unkept::Reason::NoOutput};
    }
    return std::nullopt;
}

} // namespace

Update planUpdate(const CaseFiles& files, const Case& old, const WatchedRun& watched,
                  const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(old, chosen);
    const bool isPair = !files.answer.empty();
    if (auto unkept = whyNotBlessable(old, watched.run, options.limits)) {
        return {.unkept = unkept};
    }
    if (isPair && watched.run.ending.code != 0 && old.exit.path.empty()) {
        return {.unkept = Unkept{Unkept::Reason::NeedsExitStatus}};
    }
    auto [updated, changes] =
        isPair ? blessPair(old, watched) : blessTranscript(old, watched, options.leniency);
    const auto isTooLarge = [](const StoredFile& file) {
        return file.bytes.size() > MAX_TRANSCRIPT_MEBIBYTES << 20;
    };
    if (std::ranges::any_of(changes, isTooLarge) || !matches(updated, watched, options)) {
        return {.unkept = Unkept{Unkept::Reason::TooLarge}};
    }
    return {std::move(changes)};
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

} // namespace ttt
