#include "expect/number_reader.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <cctype>
#include <charconv>
#include <cstdlib>

namespace ttt {
namespace {

constexpr std::string_view TRUE_MINUS = "\u2212";

/// A quick look that rules out most of a text.
bool mayStartNumber(char byte) {
    return isDigit(byte) || byte == '-' || byte == '.' || byte == '$' || (byte & 0xC0) == 0xC0;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && isDigit(text.front());
}

// Each of these removes something from the start of `rest`, if it is there.

bool takeMinus(std::string_view& rest) {
    const std::string_view minus = rest.starts_with('-') ? "-" : TRUE_MINUS;
    const bool found = rest.starts_with(minus);
    rest.remove_prefix(found ? minus.size() : 0);
    return found;
}

std::string_view takeCurrency(std::string_view& rest) {
    std::string_view after = rest;
    if (rest.empty() || !isCurrencySign(takeCharacter(after))) {
        return {};
    }
    const std::string_view sign = rest.substr(0, rest.size() - after.size());
    rest = after;
    return sign;
}

std::string_view takeDigits(std::string_view& rest) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    return digits;
}

/// Commas part thousands only between groups of three.
bool takeThousands(std::string_view& rest) {
    bool found = false;
    while (rest.starts_with(',')) {
        std::string_view after = rest.substr(1);
        if (takeDigits(after).size() != 3) {
            break;
        }
        rest = after;
        found = true;
    }
    return found;
}

/// A dot with no digit after it is a full stop.
bool takeFraction(std::string_view& rest) {
    if (!rest.starts_with('.') || !startsWithDigit(rest.substr(1))) {
        return false;
    }
    rest.remove_prefix(1);
    takeDigits(rest);
    return true;
}

/// NumPy writes a dot before it, as in `1.e-05`.
void takeExponent(std::string_view& rest, bool mayHaveDot) {
    std::string_view after = rest.substr(mayHaveDot && rest.starts_with('.') ? 1 : 0);
    if (!after.starts_with('e') && !after.starts_with('E')) {
        return;
    }
    after.remove_prefix(1);
    if (!takeMinus(after) && after.starts_with('+')) {
        after.remove_prefix(1);
    }
    if (!takeDigits(after).empty()) {
        rest = after;
    }
}

/// After a word, a number or another dot, a dot is only punctuation.
bool endsInWordOrDot(std::string_view text) {
    return !text.empty() &&
           (std::isalnum(static_cast<unsigned char>(text.back())) != 0 || text.back() == '.');
}

/// As in `$   1,950.00`, where a column is padded.
bool endsInCurrency(std::string_view before) {
    while (!before.empty()) {
        std::size_t start = before.size() - 1;
        while (start > 0 && before.size() - start < 4 && (before[start] & 0xC0) == 0x80) {
            --start;
        }
        std::string_view last = before.substr(start);
        if (const char32_t character = takeCharacter(last);
            character != ' ' && character != U'\u00A0') {
            return isCurrencySign(character);
        }
        before.remove_suffix(before.size() - start);
    }
    return false;
}

/// As in `1,950.00 €`. In `1,950 $5`, the sign is the next number's.
bool startsWithOwnCurrency(std::string_view after) {
    for (const std::string_view space : {" ", "\u00A0"}) {
        after.remove_prefix(after.starts_with(space) ? space.size() : 0);
    }
    return !takeCurrency(after).empty() && !startsWithDigit(after);
}

} // namespace

std::string Number::plain() const {
    std::string text = replaced(written, TRUE_MINUS, "-");
    std::erase_if(text,
                  [](char byte) { return !isOneOf(byte, std::string_view("0123456789.eE+-")); });
    return text;
}

double Number::value() const {
    // Most numbers are plain as they are written, and an output may hold millions of them.
    double result = 0;
    const auto [end, error] = std::from_chars(written.begin(), written.end(), result);
    const bool wasPlain = end == written.end() && error == std::errc();
    return wasPlain ? result : std::strtod(plain().c_str(), nullptr);
}

std::optional<Number> numberAt(std::string_view text, std::size_t start, Commas commas) {
    if (!mayStartNumber(text[start])) {
        return std::nullopt;
    }
    const std::string_view before = text.substr(0, start);
    std::string_view rest = text.substr(start);
    const bool hasMinus = (before.empty() || !isDigit(before.back())) && takeMinus(rest);
    Number number{.currency = takeCurrency(rest)};
    if (!hasMinus && !number.currency.empty()) {
        takeMinus(rest); // Both -$5 and $-5 are printed.
    }
    const std::string_view whole = takeDigits(rest);
    if (whole.empty() && endsInWordOrDot(text.substr(0, text.size() - rest.size()))) {
        return std::nullopt;
    }
    const std::string_view afterFirstField = rest;
    // If the fields before this one were not read as thousands, then nor is the rest of the row.
    const bool continuesRow = commas == Commas::PartFields && before.ends_with(',') && start > 1 &&
                              isDigit(text[start - 2]) && number.currency.empty();
    const bool mayLeadThousands = !whole.empty() && whole.size() <= 3 && whole.front() != '0';
    const bool hasCommas = mayLeadThousands && !continuesRow && takeThousands(rest);
    const bool hasFraction = takeFraction(rest);
    if (whole.empty() && !hasFraction) {
        return std::nullopt;
    }
    takeExponent(rest, !hasFraction);
    number.mayBeFields = hasCommas && number.currency.empty() && !endsInCurrency(before) &&
                         !startsWithOwnCurrency(rest);
    if (number.mayBeFields && commas == Commas::PartFields) {
        rest = afterFirstField;
        number.mayBeFields = false;
    }
    number.written = text.substr(start, text.size() - rest.size() - start);
    return number;
}

std::optional<Number> NumberReader::next() {
    for (; at < text.size(); ++at) {
        if (const auto number = numberAt(text, at, commas)) {
            at += number->written.size();
            return number;
        }
    }
    return std::nullopt;
}

} // namespace ttt
