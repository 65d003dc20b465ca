// The test `learning` holds each rule here.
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

/// "Pick a cell:" has three words, as a row of a key has three labels.
bool isPrompt(std::string_view text) {
    const Phrase line(text);
    const bool asks = line.text.ends_with(':') || line.text.ends_with('?');
    return line.mentions(Topic::Move) || (asks && !line.form.empty());
}

/// A key is a picture of the board with nine different labels, such as `q | w | e` above
/// `a | s | d` above `z | x | c`. Lines between its rows, such as `--+---+--`, are passed over.
std::vector<Lines> keysIn(std::string_view reply) {
    std::vector<Lines> keys;
    Lines key;
    for (const std::string_view line : splitLines(reply)) {
        const Lines labels = labelsIn(line);
        if (labels.size() == COLS && !isPrompt(line)) {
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

/// The digits of the numbers among `words`, each once and sorted: "19" for "from 1 to 9".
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
    if (!prompt.mentions(Topic::Move)) {
        return std::nullopt;
    }
    const bool inTwoParts = prompt.names({"row", "rows", "column", "col"});
    std::string digits = digitsOf(prompt.tokens);
    // "Your move:" leaves it to the key above to say which numbers there are.
    if (digits.empty() && !inTwoParts) {
        if (const std::vector<Lines> keys = keysIn(reply); !keys.empty()) {
            digits = digitsOf(keys.back());
        }
    }
    // A range is given by its two ends, as in "1-3", or in full, as in "1, 2 or 3".
    if (digits == "19" || digits == "123456789") {
        return Convention{.lowest = "1"};
    }
    if (digits == "08" || digits == "012345678") {
        return Convention{.lowest = "0"};
    }
    if (inTwoParts && (digits == "13" || digits == "123")) {
        return Convention{.lowest = "11"};
    }
    if (inTwoParts && (digits == "02" || digits == "012")) {
        return Convention{.lowest = "00"};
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
    // An "a" alone is most likely the article, so it counts only with the "i" of "a to i".
    return screen.names({"b", "c", "abc"}) || (screen.names({"a"}) && screen.names({"i"}));
}

} // namespace ttt
