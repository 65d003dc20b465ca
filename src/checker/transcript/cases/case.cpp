#include "transcript/cases/case.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

std::string readCaseFile(const std::string& path,
                         std::size_t maxMebibytes = MAX_TRANSCRIPT_MEBIBYTES) {
    // A FIFO may never open. One that a shell made for `<(...)` has its writer already.
    if (std::error_code error;
        fs::is_other(path, error) && !path.starts_with("/dev/") && !path.starts_with("/proc/")) {
        throw std::runtime_error(path + ": this is not a regular file");
    }
    if (std::error_code error; fs::is_directory(path, error)) {
        const fs::directory_iterator listing(path, error);
        if (error) {
            throw std::system_error(error, path);
        }
    }
    return readFile(path, maxMebibytes);
}

bool isText(std::string_view bytes) {
    constexpr std::string_view TYPABLE = "\a\b\t\n\v\f\r\x1A\x1B";
    return std::ranges::none_of(bytes, [&](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && !isOneOf(byte, TYPABLE);
    });
}

/// NAME.args and its like stand beside the input or beside the answer. Empty if there is none.
std::string companionOf(const CaseFiles& files, const char* extension) {
    for (fs::path path : {files.path, files.answer}) {
        path.replace_extension(extension);
        if (std::error_code missing; fs::exists(fs::symlink_status(path, missing))) {
            return path;
        }
    }
    return "";
}

std::string errorsOf(const CaseFiles& files) {
    const CaseFiles answerFirst{files.answer, files.path};
    const std::string path = companionOf(answerFirst, ".err");
    return path.empty() ? companionOf(answerFirst, ".stderr") : path;
}

/// The names in NAME.writes, less those that a file manager leaves there.
std::vector<std::string> writtenNamesIn(const std::string& folder) {
    std::vector<std::string> names =
        folder.empty() ? std::vector<std::string>() : contentsOf(folder);
    std::erase_if(names, [](const std::string& name) {
        const std::string own = fs::path(name).filename();
        return own.empty() || own.starts_with("._") || own.ends_with("Zone.Identifier") ||
               isOneOf(own, splitWords(".DS_Store Thumbs.db desktop.ini .gitkeep"));
    });
    return names;
}

template <typename Parse>
auto parseCompanion(const std::string& path, Parse parse) {
    const std::string text = decodeText(readCaseFile(path));
    try {
        return parse(replaced(trimmed(text), "\n", " "));
    } catch (const ParseError& error) {
        throw ParseError(path + ":1: " + error.what());
    }
}

/// For a file that holds one stream and nothing else.
Expectation expectationOf(Stream stream, const std::string& path, std::string bytes) {
    Pattern pattern{contentOf(bytes)};
    return {.stream = stream,
            .pattern = std::move(pattern),
            .origin = {.path = path, .bytes = std::move(bytes)}};
}

void addCompanions(Case& pair, const CaseFiles& files) {
    if (pair.argsOrigin.path = companionOf(files, ".args"); !pair.argsOrigin.path.empty()) {
        pair.args = parseCompanion(pair.argsOrigin.path, splitArguments);
    }
    if (pair.exitOrigin.path = companionOf(files, ".exit"); !pair.exitOrigin.path.empty()) {
        pair.exitStatus = parseCompanion(pair.exitOrigin.path, parseExitStatus);
    }
    if (const std::string path = errorsOf(files); !path.empty()) {
        pair.add(expectationOf(Stream::Stderr, path, readCaseFile(path)));
    }
    const std::string folder = companionOf(files, ".writes");
    const std::vector<std::string> names = writtenNamesIn(folder);
    if (names.size() > MAX_WRITTEN_FILES) {
        throw ParseError(folder + ": a case may expect " + std::to_string(MAX_WRITTEN_FILES) +
                         " files at most");
    }
    for (const std::string& name : names) {
        const std::string path = fs::path(folder) / name;
        pair.add(expectationOf(Stream::Written, path, readCaseFile(path))).file = name;
    }
}

/// We do not guess at an encoding, so a file in another one can only be named. 0 if all is well.
std::size_t firstLineNotUtf8(std::string_view bytes, std::string_view expected) {
    if (isUtf16(bytes) || contains(expected, std::string(1, '\0')) || isUtf8(bytes)) {
        return 0;
    }
    const std::string text = decodeText(bytes);
    std::size_t line = 1;
    for (std::string_view rest = text; !rest.empty() && isUtf8(takeLine(rest));) {
        ++line;
    }
    return line;
}

} // namespace

std::function<std::optional<std::string>()> linesToType(const Case& wanted) {
    return [&wanted, index = std::size_t{0},
            rest = std::string_view(wanted.input)]() mutable -> std::optional<std::string> {
        if (wanted.placesItsEntries()) {
            const std::vector<Typed>& entries = wanted.out().pattern.entries;
            return index < entries.size() ? std::optional(entries[index++].text) : std::nullopt;
        }
        return rest.empty() ? std::nullopt : std::optional(std::string(takeLine(rest)) + '\n');
    };
}

Program commandFor(const Case& wanted, const Program& program) {
    Program whole = program.with(wanted.args);
    whole.keptFiles.clear();
    for (const Expectation& expectation : wanted.expectations) {
        if (expectation.stream == Stream::Written) {
            whole.keptFiles.push_back(expectation.file);
        }
    }
    return whole;
}

std::string contentOf(std::string bytes) {
    // Most inputs need no decoding, and a large one should not be held twice for nothing.
    const bool plain = !bytes.empty() && (bytes[0] & 0x80) == 0 && !contains(bytes, "\r") &&
                       !bytes.ends_with('\x1A');
    if (plain || (!isUtf16(bytes) && !isText(bytes))) {
        return bytes;
    }
    std::string text = decodeText(bytes);
    return isText(text) ? std::move(text) : std::move(bytes);
}

std::vector<std::string> pathsOf(const CaseFiles& files) {
    if (files.answer.empty()) {
        return {files.path};
    }
    std::vector<std::string> paths = {files.path,
                                      files.answer,
                                      companionOf(files, ".args"),
                                      companionOf(files, ".exit"),
                                      companionOf(files, ".writes"),
                                      errorsOf(files)};
    std::erase(paths, "");
    return paths;
}

std::function<bool(const std::string&)> answerTest(const std::vector<CaseFiles>& cases) {
    return [&cases](const std::string& file) {
        const auto holdsIt = [&](const CaseFiles& files) {
            std::vector<std::string> paths = pathsOf(files);
            std::erase(paths, files.answer.empty() ? "" : files.path);
            return std::ranges::any_of(paths, [&](const std::string& path) {
                std::error_code missing;
                return fs::equivalent(file, path, missing) ||
                       (fs::is_directory(path, missing) && liesWithin(file, path));
            });
        };
        return std::ranges::any_of(cases, holdsIt);
    };
}

Case loadCase(const CaseFiles& files) {
    if (files.answer.empty()) {
        return transcriptCase(readCaseFile(files.path), files.path);
    }
    Case pair{.isPair = true};
    pair.out() = expectationOf(Stream::Stdout, files.answer,
                               files.answerIsMissing ? "" : readCaseFile(files.answer));
    pair.out().isScreen = lowerCase(files.answer).ends_with(".screen");
    if (!lowerCase(files.path).ends_with(".args")) {
        pair.input = contentOf(readCaseFile(files.path, MAX_INPUT_MEBIBYTES));
    }
    pair.lineNotUtf8 = firstLineNotUtf8(*pair.out().origin.bytes, pair.out().pattern.text);
    addCompanions(pair, files);
    return pair;
}

bool parsesAsTranscript(const std::string& file) {
    try {
        loadCase({file});
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

Case transcriptCase(std::string_view bytes, const std::string& path) {
    if (bytes.starts_with("\177ELF")) {
        throw ParseError(path + ":1: this is a program, not a transcript; put -- before it");
    }
    Case loaded = parseTranscript(bytes, path);
    if (!loaded.expectsOutput()) {
        throw ParseError(path + ":1: it expects no output at all, so it would check nothing");
    }
    loaded.lineNotUtf8 = firstLineNotUtf8(bytes, loaded.out().pattern.text);
    return loaded;
}

} // namespace ttt
