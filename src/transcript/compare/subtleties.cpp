#include "transcript/compare/subtleties.hpp"

#include "io/terminal.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "transcript/compare/paste.hpp"

#include <array>
#include <cstdio>

namespace ttt {
namespace {

struct Cause {
    std::string_view name;
    std::string_view option;
    Leniency forgiven;
    std::string (*remove)(std::string_view) = nullptr;
};

// From the narrowest to the widest. --ignore-space is never offered: it takes `12 3` for `1 23`.
constexpr Cause CAUSES[] = {
    {"line ends (CRLF)",
     "--ignore-trailing-space",
     {},
     [](std::string_view text) { return replaced(text, "\r\n", "\n"); }},
    {"the newlines at the end",
     "--ignore-trailing-space",
     {},
     [](std::string_view text) {
         return std::string(text.substr(0, text.find_last_not_of('\n') + 1));
     }},
    {"trailing space", "--ignore-trailing-space", {.trailingSpace = true}},
    {"white space", "--ignore-space-change", {.spaceChange = true}},
    {"letter case", "--ignore-case", {.letterCase = true}},
    {"trailing space and letter case",
     "--ignore-trailing-space --ignore-case",
     {.trailingSpace = true, .letterCase = true}},
    {"white space and letter case",
     "--ignore-space-change --ignore-case",
     {.spaceChange = true, .letterCase = true}},
    {"white space that joins or splits words", "", {.space = true}},
    {"a zero for the letter O",
     "",
     {},
     [](std::string_view text) { return replaced(text, "0", "O"); }},
    {"curly quotes, long dashes or the form of a letter",
     "",
     {},
     [](std::string_view text) { return withPlainTypography(text); }},
    {"terminal escape codes", "", {}, withoutEscapeCodes},
};

bool explains(const Cause& cause, const Transcript& expected, std::string_view actual,
              Leniency leniency) {
    leniency.trailingSpace |= cause.forgiven.trailingSpace;
    leniency.spaceChange |= cause.forgiven.spaceChange;
    leniency.space |= cause.forgiven.space;
    leniency.letterCase |= cause.forgiven.letterCase;
    if (cause.remove == nullptr) {
        return !firstDifference(expected, actual, leniency);
    }
    return expected.wildcards.empty() &&
           !firstDifference({.out = cause.remove(expected.out)}, cause.remove(actual), leniency);
}

/// The least power of ten that would pass. Above a hundredth, numbers are simply different.
std::string leastTolerance(const Transcript& expected, std::string_view actual, Leniency leniency) {
    std::string least;
    for (const char* tolerance : {"1e-2", "1e-3", "1e-4", "1e-5", "1e-6", "1e-7", "1e-8", "1e-9"}) {
        leniency.tolerance = std::stod(tolerance);
        if (firstDifference(expected, actual, leniency)) {
            break;
        }
        least = tolerance;
    }
    return least;
}

/// Follows "The difference is". `what` is the object of "would forgive".
std::string describeCause(const Transcript& expected, std::string_view actual, Leniency leniency,
                          const std::string& what) {
    for (const Cause& cause : CAUSES) {
        if (explains(cause, expected, actual, leniency)) {
            const std::string advice = "; " + std::string(cause.option) + " would forgive " + what;
            return std::string(cause.name) + (cause.option.empty() ? "" : advice) + '.';
        }
    }
    // Whole numbers that differ are wrong, however large they are.
    const bool fractions = contains(expected.out, ".") || contains(actual, ".");
    const std::string tolerance = fractions ? leastTolerance(expected, actual, leniency) : "";
    return tolerance.empty() ? ""
                             : "in the digits of numbers; --tolerance " + tolerance +
                                   " would forgive " + what + '.';
}

std::string_view lineAround(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    const std::size_t feed = text.find('\n', offset);
    return text.substr(start, feed == std::string_view::npos ? feed : feed + 1 - start);
}

/// The character that holds the byte at `offset`; a line feed at the end.
char32_t characterAt(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80) {
        --offset;
    }
    text.remove_prefix(offset);
    return text.empty() ? '\n' : takeCharacter(text);
}

std::string codeOf(char32_t character) {
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    std::string itself;
    appendUtf8(itself, character);
    return code.data() + (isPrintable(character) ? " '" + itself + '\'' : "");
}

/// Any character beyond ASCII may look like another, or like nothing.
std::string nameCharacters(char32_t expected, char32_t actual) {
    const auto bothIn = [&](std::u32string_view group) {
        return isOneOf(expected, group) && isOneOf(actual, group);
    };
    const bool lookAlike = std::max(expected, actual) > 0x7F || bothIn(U"Il1|") || bothIn(U"O0");
    return lookAlike && expected != actual && !isStray(expected) && !isStray(actual)
               ? "It printed " + codeOf(actual) + " where " + codeOf(expected) + " is expected."
               : "";
}

} // namespace

std::string hiddenCause(const Transcript& expected, std::string_view actual, Difference first,
                        Leniency leniency) {
    std::vector<std::string> sentences;
    const std::string_view expectedLine = lineAround(expected.out, first.inExpected);
    const std::string_view actualLine = lineAround(actual, first.inActual);
    if (const std::string all = describeCause(expected, actual, leniency, "it"); !all.empty()) {
        sentences.push_back("The only difference is " + all);
    } else if (!expectedLine.empty() && !actualLine.empty() && expectedLine != actualLine) {
        const std::string one =
            describeCause({.out = std::string(expectedLine)}, actualLine, leniency, "that one");
        sentences.push_back(one.empty() ? "" : "The first difference is " + one);
    }
    sentences.push_back(nameCharacters(characterAt(expected.out, first.inExpected),
                                       characterAt(actual, first.inActual)));
    std::erase(sentences, "");
    return joined(sentences, "\n");
}

} // namespace ttt
