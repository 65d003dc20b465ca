#include "transcript/golden/update.hpp"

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
Pattern dialogueOf(const Case& old, const WatchedRun& watched) {
    const std::string& out = watched.run.out;
    if (watched.waits) {
        return {out, entriesAt(old, *watched.waits, out.size())};
    }
    const Pattern& expected = old.out().pattern;
    const Pattern known =
        old.out().isScreen ? interpretScreen(expected.text, old.input, out) : expected;
    return {out, placeEntries(known, out)};
}

/// A case as it would be after the update, and the files that say so.
struct Blessed {
    Case updated;
    std::vector<StoredFile> changes;
};

Blessed blessTranscript(const Case& old, const WatchedRun& watched, Leniency leniency) {
    Case wanted = old;
    for (Expectation& expectation : wanted.expectations) {
        const Pattern printed = expectation.stream == Stream::Stdout
                                    ? dialogueOf(old, watched)
                                    : Pattern{*printedFor(expectation, watched.run)};
        expectation.pattern = reconciled(expectation.pattern, printed, leniency);
    }
    wanted.exitStatus = watched.run.ending.code;
    const std::string& path = old.out().origin.path;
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
    for (Expectation& expectation : updated.expectations) {
        expectation.pattern.text =
            store(expectation.origin, expectation.isScreen ? screenText(dialogueOf(old, watched))
                                                           : *printedFor(expectation, run));
    }
    if (run.ending.code != old.exitStatus) {
        updated.exitOrigin.bytes = readFile(old.exitOrigin.path, 1);
        store(updated.exitOrigin, std::to_string(run.ending.code) + '\n');
        updated.exitStatus = run.ending.code;
    }
    return result;
}

std::optional<Unkept> whyNotBlessable(const Case& old, const Run& run, const Limits& limits) {
    const bool expectsIt = run.ending.relaysCrash && run.ending.code == old.exitStatus;
    if (const auto stop = breakdownOf(run); stop && !expectsIt) {
        return Unkept{Unkept::Reason::Broke, *stop, limits};
    }
    if (auto unkept = whyFilesUnfit(run, limits)) {
        return unkept;
    }
    // Silence in place of an answer is far more often a broken program than a new answer.
    const bool silent = old.out().isScreen ? splitWords(run.out).empty() : run.out.empty();
    const bool checksStderr = old.err() != nullptr && !run.err.empty();
    const bool expectedSome =
        !old.out().pattern.text.empty() ||
        (old.err() != nullptr && !old.err()->pattern.text.empty() && run.files.empty());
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
    if (isPair && watched.run.ending.code != 0 && old.exitOrigin.path.empty()) {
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

std::optional<Unkept> whyFilesUnfit(const Run& run, const Limits& limits) {
    for (const auto& [name, left] : run.files) {
        if (!left.bytes) {
            return Unkept{.reason = Unkept::Reason::FileMissing, .file = name};
        }
        if (left.bytes->size() > limits.outputBytes) {
            return Unkept{Unkept::Reason::TooLarge};
        }
    }
    return std::nullopt;
}

} // namespace ttt
