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
    if (old.kind == Case::Kind::Pair) {
        return {.out = out};
    }
    if (watched.waits) {
        return {.out = out, .typed = entriesAt(old, *watched.waits, out.size())};
    }
    const bool screen = old.kind == Case::Kind::Screen;
    return {.out = out,
            .typed = placeEntries(
                screen ? interpretScreen(old.expected.out, old.input, out) : old.expected, out)};
}

StoredFile storedAs(const StoredFile& old, const std::string& text) {
    const std::string bytes = savedLike(text, old.bytes);
    return {old.path, contentOf(bytes) == text ? bytes : text};
}

Case blessed(const Case& old, const WatchedRun& watched, Leniency leniency) {
    const Transcript actual = dialogueOf(old, watched);
    if (old.kind == Case::Kind::Transcript) {
        Transcript wanted = reconciled(old.expected, actual, leniency);
        if (old.expected.err) {
            Transcript errors =
                reconciled(old.expected.errors(), {.out = watched.run.err}, leniency);
            wanted.err = std::move(errors.out);
            wanted.errWildcards = std::move(errors.wildcards);
        }
        for (std::size_t index = 0; index < old.expected.writes.size(); ++index) {
            Transcript file = reconciled(old.expected.written(index),
                                         {.out = *watched.run.files[index]}, leniency);
            wanted.writes.push_back(
                {old.expected.writes[index].name, std::move(file.out), std::move(file.wildcards)});
        }
        wanted.exitStatus = watched.run.ending.code;
        return transcriptCase(rewriteTranscript(old.bytes, wanted), old.expectedPath);
    }
    Case updated = old;
    updated.bytes = storedAs({old.expectedPath, old.bytes}, screenText(actual)).bytes;
    updated.expected.out = contentOf(updated.bytes);
    updated.expected.exitStatus = watched.run.ending.code;
    for (std::size_t index = 0; index < old.written.size(); ++index) {
        updated.written[index] = storedAs(old.written[index], *watched.run.files[index]);
        updated.expected.writes[index].text = contentOf(updated.written[index].bytes);
    }
    return updated;
}

std::optional<Unkept> whyNotBlessable(const Case& old, const Run& run, const Limits& limits) {
    if (const auto stop = breakdownOf(run)) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    if (old.kind != Case::Kind::Transcript && run.ending.code != 0 && old.exitPath.empty()) {
        return Unkept{Unkept::Reason::NeedsExitStatus};
    }
    if (auto unkept = whyFilesUnfit(old.expected.writes, run, limits)) {
        return unkept;
    }
    // Silence in place of an answer is far more often a broken program than a new answer.
    const bool silent =
        old.kind == Case::Kind::Screen ? splitWords(run.out).empty() : run.out.empty();
    const bool checksStderr = old.expected.err && !run.err.empty();
    const bool expectedSome =
        !old.expected.out.empty() || (!old.bytes.empty() && old.expected.writes.empty());
    if (silent && expectedSome && !checksStderr) {
        return Unkept{Unkept::Reason::NoOutput};
    }
    return std::nullopt;
}

} // namespace

Update planUpdate(const Case& old, const WatchedRun& watched, const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(old, chosen);
    if (auto unkept = whyNotBlessable(old, watched.run, options.limits)) {
        return {.unkept = unkept};
    }
    const Case updated = blessed(old, watched, options.leniency);
    if (updated.bytes.size() > MAX_TRANSCRIPT_MEBIBYTES << 20 ||
        judgeRun(updated, watched, options)) {
        return {.unkept = Unkept{Unkept::Reason::TooLarge}};
    }
    Update update;
    if (std::error_code missing;
        updated.bytes != old.bytes || !std::filesystem::exists(old.expectedPath, missing)) {
        update.files.push_back({updated.expectedPath, updated.bytes});
    }
    for (std::size_t index = 0; index < old.written.size(); ++index) {
        if (updated.written[index].bytes != old.written[index].bytes) {
            update.files.push_back(updated.written[index]);
        }
    }
    if (!old.exitPath.empty() && updated.expected.exitStatus != old.expected.exitStatus) {
        const std::string status = std::to_string(updated.expected.exitStatus) + '\n';
        update.files.push_back(storedAs({old.exitPath, readFile(old.exitPath, 1)}, status));
    }
    return update;
}

} // namespace ttt
