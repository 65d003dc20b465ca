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

/// Why the case cannot expect what the program did, or nothing.
std::string whyNotBlessable(const Case& old, const Run& run, const Limits& limits) {
    if (std::string why = whyUnfit(run, limits); !why.empty()) {
        return why;
    }
    if (old.kind != Case::Kind::Transcript && run.ending.code != 0) {
        return "only a transcript can expect an exit status other than 0";
    }
    // Silence in place of an answer is far more often a broken program than a new answer.
    const bool silent =
        old.kind == Case::Kind::Screen ? splitWords(run.out).empty() : run.out.empty();
    return silent && !old.bytes.empty() && (!old.expected.err || run.err.empty())
               ? "it would expect no output"
               : "";
}

} // namespace

WordedCheck updateCase(const Case& old, const Replayed& replayed, const ReplayOptions& options) {
    const Run& run = replayed.watched.run;
    std::string obstacle = whyNotBlessable(old, run, options.limits);
    if (obstacle.empty()) {
        const Case updated = blessed(old, replayed.watched, options.leniency);
        if (updated.bytes.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20 &&
            judgeRun(updated, replayed.watched, options).passed()) {
            std::error_code reportedByTheWrite;
            std::filesystem::create_directories(
                std::filesystem::path(old.expectedPath).parent_path(), reportedByTheWrite);
            writeFile(updated.expectedPath, updated.bytes);
            const bool newStatus =
                run.ending.code != 0 && run.ending.code != old.expected.exitStatus;
            return {"", Status::Pass,
                    "updated " + updated.expectedPath +
                        (newStatus
                             ? "; it now expects exit status " + std::to_string(run.ending.code)
                             : "")};
        }
        obstacle = "the file cannot hold this output";
    }
    WordedCheck failure = replayed.check;
    failure.status = Status::Fail;
    failure.message += "\nNot updated: " + obstacle + '.';
    return failure;
}

} // namespace ttt
