#include "transcript/golden/store.hpp"

#include "base/files.hpp"
#include "expect/write.hpp"
#include "transcript/golden/draft.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace ttt {
namespace {

/// The lines of the file that have wildcards, by what they say. One `\...` is like any other, so it
/// also goes by the number of entries before it.
std::multimap<std::string, std::size_t> linesWithWildcards(const Expectation& expectation) {
    std::multimap<std::string, std::size_t> lines;
    const Pattern& pattern = expectation.pattern;
    if (pattern.wildcards.empty()) {
        return lines;
    }
    std::size_t entries = 0;
    for (const ScreenLine& line : screenLines(pattern)) {
        if (!line.alone().wildcards.empty()) {
            const auto offset = static_cast<std::size_t>(line.printed.data() - pattern.text.data());
            const std::string place = line.printed == ANY_LINES ? std::to_string(entries) : "";
            lines.emplace(line.written() + place, expectation.origin.lineAt(pattern.text, offset));
        }
        entries += line.typed != nullptr ? 1 : 0;
    }
    return lines;
}

std::vector<std::size_t> linesWithNewWildcards(const Case& written, const Case& old) {
    std::set<std::size_t> numbers;
    for (std::size_t index = 0; index < written.expectations.size(); ++index) {
        auto lines = linesWithWildcards(written.expectations[index]);
        if (index < old.expectations.size()) {
            for (const auto& [text, number] : linesWithWildcards(old.expectations[index])) {
                if (const auto same = lines.find(text); same != lines.end()) {
                    lines.erase(same);
                }
            }
        }
        for (const auto& [text, number] : lines) {
            numbers.insert(number);
        }
    }
    return {numbers.begin(), numbers.end()};
}

void requireRoomFor(const std::string& bytes) {
    if (bytes.size() > MAX_TRANSCRIPT_MEBIBYTES << 20) {
        throw NotKept({Unkept::Reason::TooLarge});
    }
}

StoredCase asTranscript(StoredFile file, const Case& old) {
    requireRoomFor(file.bytes);
    StoredCase stored{transcriptCase(file.bytes, file.path)};
    stored.linesWithNewWildcards = linesWithNewWildcards(stored.loaded, old);
    if (file.bytes != file.oldBytes) {
        stored.files.push_back(std::move(file));
    }
    return stored;
}

std::optional<std::string> bytesIfThere(const std::string& path) {
    std::error_code missing;
    return std::filesystem::exists(path, missing)
               ? std::optional(readFile(path, MAX_TRANSCRIPT_MEBIBYTES))
               : std::nullopt;
}

/// For a file that holds `text` and nothing else.
StoredFile plainFile(const std::string& path, const std::string& text) {
    StoredFile file{.path = path, .oldBytes = bytesIfThere(path)};
    file.bytes = savedLike(text, file.oldBytes.value_or(""));
    if (contentOf(file.bytes) != text) { // It has carriage returns of its own, or is no text.
        file.bytes = text;
    }
    requireRoomFor(file.bytes);
    return file;
}

StoredCase asPair(const Case& old, const Case& draft) {
    StoredCase stored{draft};
    for (Expectation& expectation : stored.loaded.expectations) {
        Origin& origin = expectation.origin;
        if (origin.bytes) { // The draft has left this one as it was.
            continue;
        }
        StoredFile file = plainFile(origin.path, expectation.pattern.text);
        origin.bytes = file.bytes;
        expectation.pattern = {contentOf(file.bytes)};
        if (file.bytes != file.oldBytes) {
            stored.files.push_back(std::move(file));
        }
    }
    if (draft.exitStatus != old.exitStatus) {
        stored.files.push_back(
            plainFile(draft.exitOrigin.path, std::to_string(draft.exitStatus) + '\n'));
    }
    return stored;
}

} // namespace

StoredCase storedAnew(const Case& draft, const std::string& path) {
    return asTranscript({path, writeTranscript(draft)}, Case());
}

StoredCase storedOver(const Case& old, const Case& draft) {
    if (old.isPair) {
        return asPair(old, draft);
    }
    const std::string& path = old.out().origin.path;
    const std::string oldBytes = readFile(path, MAX_TRANSCRIPT_MEBIBYTES);
    if (transcriptCase(oldBytes, path) != old) {
        throw std::runtime_error(path + " was changed while --update was running; run it again");
    }
    return asTranscript({path, rewriteTranscript(oldBytes, draft), oldBytes}, old);
}

} // namespace ttt
