#include "process/left_behind.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <filesystem>
#include <set>
#include <span>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Suspects = std::set<std::string>;

constexpr const char* SEARCH_PATHS[] = {"PYTHONPATH", "CLASSPATH", "NODE_PATH",
                                        "PERL5LIB",   "RUBYLIB",   "LD_LIBRARY_PATH"};

/// On a line with one of these, even a word such as `words` may be the name of a file.
constexpr std::string_view SIGNS_OF_ABSENCE[] = {"no such file", "not found", "not find",
                                                 "t exist",      "t open",    "to open",
                                                 "opening",      "no module", "t locate"};

/// These tell a complaint on stdout from a line such as "Saved to list.txt".
constexpr std::string_view SIGNS_OF_TROUBLE[] = {"error",     "fail",   "cannot", "n't",
                                                 "could not", "unable", "missing"};

bool hasSign(std::string_view line, std::span<const std::string_view> signs) {
    return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(line, sign); });
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        pieces.push_back(piece);
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
    return pieces;
}

bool looksLikePath(std::string_view word) {
    return word.find_first_of("./") != std::string_view::npos;
}

/// As `main.c:12: assertion failed` and the lines of a stack do.
bool namesPlaceInSource(std::string_view line, std::string_view word) {
    const std::string_view after =
        line.substr(static_cast<std::size_t>(word.data() - line.data()) + word.size());
    return after.starts_with("\", line ") ||
           (after.size() > 1 && after[0] == ':' && isDigit(after[1]));
}

/// A program may give the whole path of what it looked for in its scratch folder. That folder is
/// gone by now, so any end of the path may be the name.
void addEndsOfScratchPath(std::string_view path, Suspects& suspects) {
    std::error_code missing;
    if (!path.starts_with(fs::temp_directory_path(missing).string()) || fs::exists(path, missing)) {
        return;
    }
    for (std::size_t at = 0; at != std::string_view::npos; at = path.find('/', at + 1)) {
        suspects.emplace(path.substr(at + 1));
    }
}

void addNamesInComplaint(std::string_view complaint, bool saysAbsent, Suspects& suspects) {
    std::string line = replaced(replaced(complaint, "‘", "'"), "’", "'");
    line = replaced(line, "n't ", "nt "); // Its apostrophe quotes nothing, and `t` is a usual name.
    const bool isAboutCode = contains(line, "module") || contains(line, "main class");
    // The second way to cut the line keeps a name such as 'my words.txt' whole.
    for (const std::string_view separators : {" \t'\"`:,;=()[]<>", "'\"`:()"}) {
        for (const std::string_view piece : piecesOf(line, separators)) {
            const std::string word(trimmed(piece.substr(0, piece.find_last_not_of(".!?\r") + 1)));
            if (word.empty() || namesPlaceInSource(line, piece)) {
                continue;
            }
            if (word.starts_with('/')) {
                addEndsOfScratchPath(word, suspects);
            } else if (saysAbsent || looksLikePath(word)) {
                suspects.insert(word);
            }
            if (saysAbsent && isAboutCode) {
                suspects.insert({word + ".py", word + ".js", word + ".class"});
            }
        }
    }
}

/// A program misses a file as it starts, or stops when it does, so the middle is not read.
std::string bothEndsOf(const std::string& text) {
    constexpr std::size_t BYTES = 4096;
    return text.size() <= 2 * BYTES
               ? text
               : text.substr(0, BYTES) + '\n' + text.substr(text.size() - BYTES);
}

void addNamesInOutput(const Run& run, Suspects& suspects) {
    for (const std::string* stream : {&run.out, &run.err}) {
        const std::string text = bothEndsOf(*stream);
        for (const std::string_view line : splitLines(text)) {
            const std::string small = lowerCase(line);
            const bool saysAbsent = hasSign(small, SIGNS_OF_ABSENCE);
            const bool isFatal = stream == &run.err && run.ending.code != 0;
            if (saysAbsent || isFatal || hasSign(small, SIGNS_OF_TROUBLE)) {
                addNamesInComplaint(line, saysAbsent, suspects);
            }
        }
    }
}

/// A plain word such as `add`, and a search path, count only if the run complained.
void addNamesInCommand(const Program& command, bool complained, Suspects& suspects) {
    std::vector<std::string> words(command.words.begin() + 1, command.words.end());
    for (const char* variable : SEARCH_PATHS) {
        if (const char* value = std::getenv(variable); value != nullptr && complained) {
            words.emplace_back(value);
        }
    }
    for (const std::string& word : words) {
        for (const std::string_view piece : piecesOf(word, "=:,")) {
            if (complained || looksLikePath(piece)) {
                suspects.emplace(piece);
            }
        }
    }
}

/// A program starts its messages with its own name, or with that of its script.
bool isOwnName(const Program& command, const fs::path& name) {
    const auto isCalledSo = [&](const fs::path& word) {
        return word.is_absolute() && word.filename() == name.filename();
    };
    return std::ranges::any_of(command.words, isCalledSo) ||
           fs::path(command.calledAs).lexically_normal() == name ||
           (!looksLikePath(name.string()) && isOneOf(name.string(), command.words) &&
            isProgramFile(name));
}

bool wasLeftBehind(const Program& command, const fs::path& name) {
    const auto isIn = [&](const fs::path& folder) {
        std::error_code missing;
        return !folder.empty() && fs::exists(folder / name, missing);
    };
    const auto isNamed = [&](const fs::path& file) { return file.lexically_normal() == name; };
    return name.is_relative() && name.has_filename() && name != "." && name != ".." && isIn(".") &&
           !isIn(command.ownFiles) && std::ranges::none_of(command.dataFolders, isIn) &&
           std::ranges::none_of(command.keptFiles, isNamed) &&
           std::ranges::none_of(command.withheldFiles, isNamed) && !isOwnName(command, name);
}

} // namespace

std::vector<std::string> filesLeftBehind(const Program& command, const Run& run) {
    Suspects suspects;
    addNamesInCommand(command, run.ending.code != 0 || !run.err.empty(), suspects);
    addNamesInOutput(run, suspects);
    std::set<std::string> names;
    for (const fs::path suspect : suspects) {
        const fs::path name = (suspect / "").lexically_normal().parent_path();
        if (wasLeftBehind(command, name)) {
            names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace ttt
