#include "transcript/cases/case.hpp"

#include "io/encoding.hpp"
#include "io/file.hpp"
#include "io/text.hpp"

#include <filesystem>

namespace ttt {
namespace {

std::string readCaseFile(const std::string& path) {
    // A FIFO may never open. One that a shell made for `<(...)` has its writer already.
    if (std::error_code error; std::filesystem::is_other(path, error) &&
                               !path.starts_with("/dev/") && !path.starts_with("/proc/")) {
        throw std::runtime_error(path + ": this is not a regular file");
    }
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
        const std::filesystem::directory_iterator listing(path, error);
        if (error) {
            throw std::system_error(error, path);
        }
    }
    return readFile(path, MAX_TRANSCRIPT_MEBIBYTES);
}

} // namespace

std::function<std::optional<std::string>()> Case::typist() const {
    return [this, index = std::size_t{0},
            rest = std::string_view(input)]() mutable -> std::optional<std::string> {
        if (kind == Kind::Transcript) {
            return index < expected.typed.size() ? std::optional(expected.typed[index++].text)
                                                 : std::nullopt;
        }
        return rest.empty() ? std::nullopt : std::optional(std::string(takeLine(rest)) + '\n');
    };
}

Case loadCase(const CaseFiles& files) {
    if (files.answer.empty()) {
        return transcriptCase(readCaseFile(files.path), files.path);
    }
    Case loaded{lowerCase(files.answer).ends_with(".screen") ? Case::Kind::Screen
                                                             : Case::Kind::Pair,
                files.answer, files.answerIsMissing ? "" : readCaseFile(files.answer),
                decodeText(readCaseFile(files.path))};
    loaded.expected.out = decodeText(loaded.bytes);
    return loaded;
}

Case transcriptCase(std::string bytes, const std::string& path) {
    if (bytes.starts_with("\177ELF")) {
        throw ParseError(path + ":1: this is a program, not a transcript; put -- before it");
    }
    auto [transcript, layout] = parseTranscript(bytes, path);
    if (!transcript.expectsOutput()) {
        throw ParseError(path + ":1: it expects no output at all, so it would check nothing");
    }
    return {Case::Kind::Transcript, path,
            std::move(bytes),       transcript.input(),
            std::move(transcript),  std::move(layout)};
}

} // namespace ttt
