#include "transcript/update.hpp"

#include "io/encoding.hpp"
#include "io/file.hpp"
#include "io/text.hpp"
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
        wanted.exitStatus = watched.run.ending.code;
        return transcriptCase(rewriteTranscript(old.bytes, wanted), old.expectedPath);
    }
    Case updated = old;
    const std::string text = screenText(actual);
    updated.bytes = encodeLike(text, old.bytes);
    if (decodeText(updated.bytes) != text) {
        updated.bytes = text;
    }
    updated.expected.out = decodeText(updated.bytes);
    return updated;
}

std::optional<Unkept> whyNotBlessable(const Case& old, const Run& run, const Limits& limits) {
    if (const auto stop = breakdownOf(run)) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    if (old.kind != Case::Kind::Transcript && run.ending.code != 0) {
        return Unkept{Unkept::Reason::NeedsExitStatus};
    }
    // Silence in place of an answer is far more often a broken program than a new answer.
    const bool silent =
        old.kind == Case::Kind::Screen ? splitWords(run.out).empty() : run.out.empty();
    const bool checksStderr = old.expected.err && !run.err.empty();
    if (silent && !old.bytes.empty() && !checksStderr) {
        return Unkept{Unkept::Reason::NoOutput};
    }
    return std::nullopt;
}

} // namespace

std::optional<Unkept> updateCase(const Case& old, const WatchedRun& watched,
                                 const ReplayOptions& options) {
    if (auto unkept = whyNotBlessable(old, watched.run, options.limits)) {
        return unkept;
    }
    const Case updated = blessed(old, watched, options.leniency);
    if (updated.bytes.size() > MAX_TRANSCRIPT_MEBIBYTES << 20 ||
        judgeRun(updated, watched, options)) {
        return Unkept{Unkept::Reason::TooLarge};
    }
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(std::filesystem::path(old.expectedPath).parent_path(),
                                        reportedByTheWrite);
    writeFile(updated.expectedPath, updated.bytes);
    return std::nullopt;
}

} // namespace ttt
