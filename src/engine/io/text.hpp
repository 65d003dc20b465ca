// Small helpers for ASCII text and numbers.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lowerCase(std::string_view text);

/// `word` must be in lower case.
constexpr bool matchesWord(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {}, [](char letter) { return lowerCase(letter); });
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

template <typename Range, typename Value>
constexpr bool isOneOf(const Value& value, const Range& range) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// An optional sign and digits. Any length is fine: the size is capped at a million.
constexpr std::optional<int> wholeNumber(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (text.empty()) {
        return std::nullopt;
    }
    int value = 0;
    for (const char letter : text) {
        if (!isDigit(letter)) {
            return std::nullopt;
        }
        value = std::min(value * 10 + (letter - '0'), 1'000'000);
    }
    return negative ? -value : value;
}

/// The runs between ASCII white space.
std::vector<std::string_view> splitWords(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// In quotes, if a shell would not take it as it is.
std::string asShellWord(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

template <typename Range>
std::string joined(const Range& parts, std::string_view separator) {
    return joined(std::vector<std::string>(std::begin(parts), std::end(parts)), separator);
}

} // namespace ttt
