#include "transcript/compare/numbers.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "transcript/format/write.hpp"

#include <cmath>

namespace ttt {
namespace {

/// Gives the numbers of a text one at a time.
class NumberReader {
public:
    explicit NumberReader(std::string_view printed) : text(withoutEscapeCodes(printed)) {}

    /// As it is written, with any sign and `$`. Valid for as long as the reader is.
    std::optional<std::string_view> next() {
        const std::size_t digit = text.find_first_of(DIGITS, at);
        if (digit == std::string::npos) {
            return std::nullopt;
        }
        // After a word, a number or another dot, a dot is only punctuation.
        const bool startsAtDot = isBefore(digit, ".") && digit - 1 >= at && !followsWord(digit - 1);
        std::size_t start = startsAtDot ? digit - 1 : digit;
        start -= isBefore(start, "$") ? 1 : 0;
        start -= isBefore(start, "-") && !isBefore(start - 1, DIGITS) ? 1 : 0;
        at = endOfDigits(digit);
        if (!startsAtDot) {
            skipGroups(at - digit);
            at = holds(at, ".") && holds(at + 1, DIGITS) ? endOfDigits(at + 1) : at;
        }
        skipExponent();
        return std::string_view(text).substr(start, at - start);
    }

private:
    static constexpr std::string_view DIGITS = "0123456789";

    bool holds(std::size_t place, std::string_view letters) const {
        return place < text.size() && isOneOf(text[place], letters);
    }

    bool isBefore(std::size_t place, std::string_view letters) const {
        return place > 0 && holds(place - 1, letters);
    }

    bool followsWord(std::size_t place) const {
        return place > 0 && (std::isalnum(static_cast<unsigned char>(text[place - 1])) != 0 ||
                             text[place - 1] == '.');
    }

    std::size_t endOfDigits(std::size_t start) const {
        return std::min(text.find_first_not_of(DIGITS, start), text.size());
    }

    /// Commas divide thousands only between groups of three.
    void skipGroups(std::size_t leadingDigits) {
        while (leadingDigits <= 3 && holds(at, ",") && endOfDigits(at + 1) == at + 4) {
            at += 4;
        }
    }

    void skipExponent() {
        const std::size_t digit = at + (holds(at + 1, "+-") ? 2 : 1);
        at = holds(at, "eE") && holds(digit, DIGITS) ? endOfDigits(digit) : at;
    }

    std::string text;
    std::size_t at = 0;
};

std::string plainNumber(std::string_view written) {
    std::string plain(written);
    std::erase_if(plain, [](char letter) { return letter == '$' || letter == ','; });
    return plain;
}

/// Without the zeros and the point that change nothing.
std::string significantDigits(const std::string& plain) {
    const std::size_t last = contains(plain, ".") ? plain.find_last_not_of('0') : plain.size();
    std::string digits = plain.substr(0, last + 1);
    digits.erase(0, digits.find_first_not_of("-0"));
    std::erase(digits, '.');
    return digits;
}

bool agree(std::string_view expected, std::string_view actual, Leniency leniency) {
    constexpr double LARGEST_EXACT = 1e15;
    const std::string left = plainNumber(expected);
    const std::string right = plainNumber(actual);
    const double wanted = std::strtod(left.c_str(), nullptr);
    const double printed = std::strtod(right.c_str(), nullptr);
    if (leniency.hasTolerance() && std::isfinite(wanted)) {
        return leniency.tolerates(wanted, printed);
    }
    return wanted == printed && (std::abs(wanted) < LARGEST_EXACT ||
                                 significantDigits(left) == significantDigits(right));
}

/// The lines that are not prompts.
std::vector<std::string_view> resultLines(const Pattern& expected) {
    const std::vector<ScreenLine> lines = screenLines(expected);
    std::vector<std::string_view> results;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const std::string_view words = trimmed(line->printed);
        const bool entryIsBelow =
            line + 1 != lines.end() && line[1].typed != nullptr && trimmed(line[1].printed).empty();
        const bool asks = entryIsBelow && (words.ends_with(':') || words.ends_with('?'));
        if (line->typed == nullptr && !asks) {
            results.push_back(line->printed);
        }
    }
    return results;
}

} // namespace

bool expectsNumbers(const Pattern& expected) {
    return std::ranges::any_of(resultLines(expected), [](std::string_view line) {
        return NumberReader(line).next().has_value();
    });
}

std::optional<ExpectedNumber> firstMissingNumber(const Pattern& expected, std::string_view actual,
                                                 Leniency leniency) {
    NumberReader printed(actual);
    std::string previous;
    for (const std::string_view line : resultLines(expected)) {
        NumberReader reader(line);
        while (const auto wanted = reader.next()) {
            std::optional<std::string_view> found = printed.next();
            while (found && !agree(*wanted, *found, leniency)) {
                found = printed.next();
            }
            if (!found) {
                const auto offset = static_cast<std::size_t>(line.data() - expected.text.data());
                return ExpectedNumber{std::string(*wanted), offset, previous};
            }
            previous = *wanted;
        }
    }
    return std::nullopt;
}

} // namespace ttt
