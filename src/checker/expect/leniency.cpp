#include "expect/leniency.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <cmath>

namespace ttt {
namespace {

std::size_t sizeOfLeadingSpace(std::string_view text) {
    std::string_view rest = text;
    for (std::string_view after = rest; !after.empty() && isSpace(takeCharacter(after));) {
        rest = after;
    }
    return text.size() - rest.size();
}

void addSymbol(Reduced& reduced, char symbol, std::size_t origin) {
    reduced.symbols += symbol;
    reduced.origins.push_back(static_cast<std::uint32_t>(origin));
}

void addCharacter(Reduced& reduced, char32_t character, std::string_view bytes, std::size_t origin,
                  Leniency leniency) {
    if (leniency.letterCase && character > 0x7F && !isStray(character)) {
        for (const char byte : caseFolded(character)) {
            addSymbol(reduced, byte, origin);
        }
        return;
    }
    for (const char byte : bytes) {
        addSymbol(reduced, leniency.letterCase ? lowerCase(byte) : byte, origin++);
    }
}

/// A currency sign is compared as text, so that no tolerance takes €5 for $5.
void addNumber(Reduced& reduced, const Number& number, std::size_t origin) {
    for (const char byte : number.currency) {
        addSymbol(reduced, byte, origin);
    }
    addSymbol(reduced, Reduced::NUMBER, origin);
}

/// Adds what counts of the white space from `start` to `end`.
void addSpace(Reduced& reduced, std::string_view text, std::size_t start, std::size_t end,
              Leniency leniency) {
    if (leniency.space) {
        return;
    }
    if (leniency.spaceChange) {
        // The whole run becomes one space. Its origin is the line feed in it, if it has one, so
        // that a wildcard can still find the end of the line.
        const std::size_t feed = text.substr(0, end).find('\n', start);
        if (start != 0 && end != text.size()) {
            addSymbol(reduced, ' ', feed == std::string_view::npos ? start : feed);
        }
        return;
    }
    // Only trailing space is forgiven, so the blanks count unless a line feed follows them.
    std::size_t at = start;
    while (at < end) {
        const std::size_t pastBlanks = std::min(text.find_first_not_of(" \t\r", at), end);
        if (pastBlanks < text.size() && text[pastBlanks] == '\n') {
            at = pastBlanks;
        }
        for (; at < std::min(pastBlanks + 1, end); ++at) {
            addSymbol(reduced, text[at], at);
        }
    }
}

bool fieldsAgree(const Number& expected, const Number& actual, Leniency leniency) {
    NumberReader wanted(expected.written, Commas::PartFields);
    NumberReader printed(actual.written, Commas::PartFields);
    while (const auto field = wanted.next()) {
        const auto other = printed.next();
        if (!other || !valuesAgree(*field, *other, leniency)) {
            return false;
        }
    }
    return !printed.next();
}

} // namespace

Reduced reduce(std::string_view text, Leniency leniency, const Wildcards& wildcards) {
    Reduced reduced;
    reduced.symbols.reserve(text.size());
    reduced.origins.reserve(text.size() + 1);
    const std::size_t size = text.size();
    const bool endsInAnyLines = !wildcards.empty() && text.ends_with(ANY_LINES);
    if (leniency.trailingSpace && !endsInAnyLines) { // The line feed of `\...` is part of it.
        text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    }
    auto wildcard = wildcards.begin();
    for (std::size_t at = 0; at < text.size();) {
        std::string_view rest = text.substr(at);
        const std::size_t space = leniency.forgivesSpace() ? sizeOfLeadingSpace(rest) : 0;
        const auto number = leniency.hasTolerance() ? numberAt(text, at) : std::nullopt;
        if (wildcard != wildcards.end() && *wildcard == at) {
            addSymbol(reduced, '*', at);
            at += wildcardAt(text, *wildcard++).size();
        } else if (space > 0) {
            addSpace(reduced, text, at, at + space, leniency);
            at += space;
        } else if (number) {
            addNumber(reduced, *number, at);
            at += number->written.size();
        } else {
            const char32_t character = takeCharacter(rest);
            const std::size_t end = text.size() - rest.size();
            addCharacter(reduced, character, text.substr(at, end - at), at, leniency);
            at = end;
        }
    }
    reduced.origins.push_back(static_cast<std::uint32_t>(size));
    return reduced;
}

std::string comparable(std::string_view text, Leniency leniency) {
    return reduce(text, leniency.withoutTolerance()).symbols;
}

bool valuesAgree(const Number& expected, const Number& actual, Leniency leniency) {
    if (expected.written == actual.written) {
        return true;
    }
    const double left = expected.value();
    const double right = actual.value();
    if (leniency.wholeNumbersExact && left == std::trunc(left) && right == std::trunc(right)) {
        constexpr double LARGEST_EXACT = 1e15;
        return left == right && std::abs(left) < LARGEST_EXACT;
    }
    return std::isfinite(left) && leniency.tolerates(left, right);
}

bool numbersAgree(const Number& expected, const Number& actual, Leniency leniency) {
    return valuesAgree(expected, actual, leniency) &&
           ((!expected.mayBeFields && !actual.mayBeFields) ||
            fieldsAgree(expected, actual, leniency));
}

bool Leniency::tolerates(double expected, double actual) const {
    // Decimal fractions are inexact in binary, and 1000000.01 must be within 0.01 of 1000000.
    const double size = std::max(1.0, std::abs(expected));
    const double allowed = std::max(tolerance * size, absoluteTolerance);
    return std::abs(expected - actual) <= allowed * (1 + 1e-9) + std::min(allowed, size * 1e-15);
}

} // namespace ttt
