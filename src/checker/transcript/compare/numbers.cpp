#include "transcript/compare/numbers.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "expect/write.hpp"

#include <cmath>

namespace ttt {
namespace {

/// Without the zeros and the point that change nothing.
std::string significantDigits(const std::string& plain) {
    const std::size_t last = contains(plain, ".") ? plain.find_last_not_of('0') : plain.size();
    std::string digits = plain.substr(0, last + 1);
    digits.erase(0, digits.find_first_not_of("-0"));
    std::erase(digits, '.');
    return digits;
}

bool agree(const Number& expected, const Number& actual, Leniency leniency) {
    constexpr double LARGEST_EXACT = 1e15;
    const double wanted = expected.value();
    if (leniency.hasTolerance() && std::isfinite(wanted)) {
        // A program may write 1550 for 1,550, so commas can be fields only if both have them.
        return expected.mayBeFields && actual.mayBeFields ? numbersAgree(expected, actual, leniency)
                                                          : valuesAgree(expected, actual, leniency);
    }
    return wanted == actual.value() &&
           (std::abs(wanted) < LARGEST_EXACT ||
            significantDigits(expected.plain()) == significantDigits(actual.plain()));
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
        return NumberReader(withoutEscapeCodes(line)).next().has_value();
    });
}

std::optional<ExpectedNumber> firstMissingNumber(const Pattern& expected, std::string_view actual,
                                                 Leniency leniency, Commas commas) {
    const std::string shown = withoutEscapeCodes(actual);
    NumberReader printed(shown, commas);
    std::string previous;
    for (const std::string_view line : resultLines(expected)) {
        const std::string words = withoutEscapeCodes(line);
        NumberReader reader(words, commas);
        while (const auto wanted = reader.next()) {
            std::optional<Number> found = printed.next();
            while (found && !agree(*wanted, *found, leniency)) {
                found = printed.next();
            }
            if (!found) {
                const auto offset = static_cast<std::size_t>(line.data() - expected.text.data());
                return ExpectedNumber{std::string(wanted->written), offset, previous};
            }
            previous = wanted->written;
        }
    }
    return std::nullopt;
}

} // namespace ttt
