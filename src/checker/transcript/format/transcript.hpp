// A dialogue as data. tictactoe-transcript(5) defines the file format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

/// One line of input, with its line feed if it has one.
struct Typed {
    std::size_t offset = 0; ///< How much of stdout came before it.
    std::string text;

    bool operator==(const Typed&) const = default;
};

/// How much a program had printed when it waited for each entry.
using Waits = std::vector<std::size_t>;

constexpr std::string_view ANY_TEXT = "\\*";
constexpr std::string_view ANY_LINES = "\\...\n";

/// The offsets at which an expected text holds ANY_TEXT or ANY_LINES as a wildcard, in order.
using Wildcards = std::vector<std::uint32_t>;

inline std::string_view wildcardAt(std::string_view text, std::size_t offset) {
    return text.substr(offset).starts_with(ANY_TEXT) ? ANY_TEXT : ANY_LINES;
}

/// A file that a run must leave in its working folder.
struct WrittenFile {
    std::string name;
    std::string text;
    Wildcards wildcards;

    bool operator==(const WrittenFile&) const = default;
};

struct Transcript {
    std::vector<std::string> args;
    std::string out;
    std::vector<Typed> typed;
    std::optional<std::string> err; ///< None if stderr is not compared.
    int exitStatus = 0;
    Wildcards wildcards; ///< In `out`.
    Wildcards errWildcards;
    bool terminal = false; ///< It must be replayed in lock-step.
    std::vector<WrittenFile> writes;

    /// Stderr as a dialogue of its own, to be matched and shown as stdout is.
    Transcript errors() const { return {.out = err.value_or(""), .wildcards = errWildcards}; }

    /// The same for one of the written files.
    Transcript written(std::size_t index) const {
        return {.out = writes[index].text, .wildcards = writes[index].wildcards};
    }

    std::string input() const {
        std::string all;
        for (const Typed& line : typed) {
            all += line.text;
        }
        return all;
    }

    bool expectsOutput() const {
        return !out.empty() || !err.value_or("").empty() || !writes.empty();
    }

    bool operator==(const Transcript&) const = default;
};

constexpr std::size_t MAX_TRANSCRIPT_MEBIBYTES = 16;
constexpr std::size_t MAX_WRITTEN_FILES = 100;

} // namespace ttt
