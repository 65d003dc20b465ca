#include "transcript/compare/subtleties.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "transcript/compare/paste.hpp"

namespace ttt {
namespace {

/// A subtlety explains a difference if none is left once it is forgiven or removed.
struct Trial {
    Subtlety subtlety;
    Leniency forgiven;
    std::string (*remove)(std::string_view) = nullptr;
};

// From the narrowest to the widest.
constexpr Trial TRIALS[] = {
    {Subtlety::LineEnds, {}, [](std::string_view text) { return replaced(text, "\r\n", "\n"); }},
    {Subtlety::FinalNewlines,
     {},
     [](std::string_view text) {
         return std::string(text.substr(0, text.find_last_not_of('\n') + 1));
     }},
    {Subtlety::TrailingSpace, {.trailingSpace = true}},
    {Subtlety::Space, {.spaceChange = true}},
    {Subtlety::LetterCase, {.letterCase = true}},
    {Subtlety::TrailingSpaceAndCase, {.trailingSpace = true, .letterCase = true}},
    {Subtlety::SpaceAndCase, {.spaceChange = true, .letterCase = true}},
    {Subtlety::JoinedWords, {.space = true}},
    {Subtlety::ZeroForO, {}, [](std::string_view text) { return replaced(text, "0", "O"); }},
    {Subtlety::Typography, {}, [](std::string_view text) { return withPlainTypography(text); }},
    {Subtlety::EscapeCodes, {}, withoutEscapeCodes},
};

bool explains(const Trial& trial, const Pattern& expected, std::string_view actual,
              Leniency leniency) {
    leniency.trailingSpace |= trial.forgiven.trailingSpace;
    leniency.spaceChange |= trial.forgiven.spaceChange;
    leniency.space |= trial.forgiven.space;
    leniency.letterCase |= trial.forgiven.letterCase;
    // Once line ends are forgiven, `Time: \*` and `Done` would match an output with an extra line
    // between them, and that line would be called a difference of white space. Held by the scenario
    // a_failure_with_wildcards_shows_what_was_printed.
    if (!expected.wildcards.empty() && (trial.forgiven.spaceChange || trial.forgiven.space)) {
        return false;
    }
    if (trial.remove == nullptr) {
        return !firstDifference(expected, actual, leniency);
    }
    return expected.wildcards.empty() &&
           !firstDifference({.text = trial.remove(expected.text)}, trial.remove(actual), leniency);
}

/// The least power of ten that would pass. Above a hundredth, numbers are simply different.
std::string leastTolerance(const Pattern& expected, std::string_view actual, Leniency leniency) {
    leniency.wholeNumbersExact = true; // Two that differ are wrong, however large they are.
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

/// Sets the narrowest subtlety that explains the whole difference. False if none does.
bool findSubtlety(Mismatch& mismatch, const Pattern& expected, std::string_view actual,
                  Leniency leniency) {
    for (const Trial& trial : TRIALS) {
        if (explains(trial, expected, actual, leniency)) {
            mismatch.subtlety = trial.subtlety;
            return true;
        }
    }
    mismatch.tolerance = leastTolerance(expected, actual, leniency);
    if (!mismatch.tolerance.empty()) {
        mismatch.subtlety = Subtlety::Digits;
    }
    return mismatch.subtlety.has_value();
}

std::string_view lineAround(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    const std::size_t feed = text.find('\n', offset);
    return text.substr(start, feed == std::string_view::npos ? feed : feed + 1 - start);
}

/// The character that holds the byte at `offset`; a line feed at the end.
char32_t characterAt(std::string_view text, std::size_t offset) {
    text.remove_prefix(startOfCharacter(text, offset));
    return text.empty() ? '\n' : takeCharacter(text);
}

/// Any character beyond ASCII may look like another, or like nothing.
bool lookAlike(char32_t expected, char32_t actual) {
    if (expected == actual || isStray(expected) || isStray(actual)) {
        return false;
    }
    const auto bothIn = [&](std::u32string_view group) {
        return isOneOf(expected, group) && isOneOf(actual, group);
    };
    return std::max(expected, actual) > 0x7F || bothIn(U"Il1|") || bothIn(U"O0");
}

} // namespace

void lookCloser(Mismatch& mismatch, const Pattern& expected, std::string_view actual,
                Difference first, Leniency leniency) {
    const std::string_view expectedLine = lineAround(expected.text, first.inExpected);
    const std::string_view actualLine = lineAround(actual, first.inActual);
    const bool linesDiffer =
        !expectedLine.empty() && !actualLine.empty() && expectedLine != actualLine;
    mismatch.isOnlyDifference = findSubtlety(mismatch, expected, actual, leniency);
    if (!mismatch.isOnlyDifference && linesDiffer) {
        findSubtlety(mismatch, {.text = std::string(expectedLine)}, actualLine, leniency);
    }
    const char32_t wanted = characterAt(expected.text, first.inExpected);
    const char32_t printed = characterAt(actual, first.inActual);
    if (lookAlike(wanted, printed)) {
        mismatch.lookAlikes = {wanted, printed};
    }
}

} // namespace ttt
