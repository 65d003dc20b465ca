// A text with wildcards and typed entries in it. tictactoe-transcript(5) says how one is written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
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

/// The offsets at which a text holds ANY_TEXT or ANY_LINES as a wildcard, in order. Anywhere else,
/// the same characters stand for themselves.
using Wildcards = std::vector<std::uint32_t>;

inline std::string_view wildcardAt(std::string_view text, std::size_t offset) {
    return text.substr(offset).starts_with(ANY_TEXT) ? ANY_TEXT : ANY_LINES;
}

/// What one stream should hold. With no wildcards, it also serves for what a stream did hold.
struct Pattern {
    std::string text;
    std::vector<Typed> entries; ///< Only stdout has any.
    Wildcards wildcards;

    std::string input() const;

    void append(const Pattern& more);

    /// With its wildcards, and without entries.
    Pattern textBetween(std::size_t start, std::size_t end) const;

    /// The entry with this index, and the text between the entry before it and itself. The last
    /// exchange, whose index is the number of entries, has only text.
    Pattern exchange(std::size_t index) const;

    bool operator==(const Pattern&) const = default;
};

} // namespace ttt
