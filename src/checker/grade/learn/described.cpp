#include "grade/learn/described.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/read/vocabulary.hpp"

#include <set>

namespace ttt {
namespace {

/// The words of a line, between spaces and bars, that have a letter or a digit.
Lines labelsIn(std::string_view line) {
    const std::string spaced = replaced(line, "|", " ");
    Lines labels;
    for (const std::string_view word : splitWords(spaced)) {
        if (!tokensOf(word).empty()) {
            labels.emplace_back(word);
        }
    }
    return labels;
}

/// Each three lines in a row that have three labels each, all different. Rules are passed over.
std::vector<Lines> keysIn(std::string_view reply) {
    std::vector<Lines> keys;
    Lines key;
    for (const std::string_view line : splitLines(reply)) {
        const Lines labels = labelsIn(line);
        if (labels.size() == COLS) {
            key.insert(key.end(), labels.begin(), labels.end());
        } else if (!labels.empty()) {
            key.clear();
        }
        if (key.size() == CELLS) {
            if (std::set(key.begin(), key.end()).size() == CELLS) {
                keys.push_back(key);
            }
            key.erase(key.begin(), key.begin() + COLS);
        }
    }
    return keys;
}

/// The digits of the numbers among `words`, each once and in order.
std::string digitsOf(const Lines& words) {
    std::set<char> digits;
    for (const std::string& word : words) {
        if (isDigit(word[0])) {
            digits.insert(word.begin(), word.end());
        }
    }
    return {digits.begin(), digits.end()};
}

} // namespace

std::optional<Convention> describedConvention(std::string_view reply) {
    const Phrase prompt(lastLineOf(reply));
    std::string digits = digitsOf(prompt.tokens);
    const bool inTwoParts = prompt.names({"row", "rows", "column", "col"});
    if (const std::vector<Lines> keys = keysIn(reply);
        digits.empty() && !keys.empty() && !inTwoParts) {
        digits = digitsOf(keys.back());
    }
    if (!prompt.mentions(Topic::Move)) {
        return std::nullopt;
    }
    if (digits == "19" || digits == "123456789" || digits == "08" || digits == "012345678") {
        return Convention{digits.substr(0, 1)};
    }
    if (inTwoParts && (digits == "13" || digits == "123" || digits == "02" || digits == "012")) {
        return Convention{std::string(2, digits[0])};
    }
    return std::nullopt;
}

std::vector<Convention> conventionsOfKeys(std::string_view reply) {
    constexpr std::size_t MAX_KEYS = 4;
    std::vector<Convention> conventions;
    for (const Lines& key : keysIn(reply)) {
        const auto isNumber = [](const std::string& name) { return isDigit(name[0]); };
        if (std::ranges::none_of(key, isNumber) && conventions.size() < MAX_KEYS) {
            conventions.push_back({.lowest = "a", .names = key});
        }
    }
    return conventions;
}

bool showsLetters(std::string_view reply) {
    const Phrase screen(reply);
    return screen.names({"b", "c", "abc"}) || (screen.names({"a"}) && screen.names({"i"}));
}

} // namespace ttt
