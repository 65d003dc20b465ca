#include "transcript/compare/number_list.hpp"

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

} // namespace

std::vector<std::string_view> resultLinesOf(const Pattern& expected) {
    const std::vector<ScreenLine> lines = screenLines(expected);
    std::vector<std::string_view> results;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        // `Hours (0-80):` is a prompt too, if the entry stands alone on the next line.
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

std::vector<std::string_view> piecesPrintedIn(const NumberedTexts& texts, Prompts prompts) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    for (const std::size_t wait : texts.waits) {
        const std::size_t end = std::clamp(wait, start, texts.printed.size());
        const std::string_view reply = texts.printed.substr(start, end - start);
        pieces.push_back(prompts == Prompts::Kept ? reply : reply.substr(0, reply.rfind('\n') + 1));
        start = end;
    }
    pieces.push_back(texts.printed.substr(start));
    return pieces;
}

NumberList::NumberList(const std::vector<std::string_view>& pieces, Commas commas) {
    std::ranges::transform(pieces, std::back_inserter(shown), withoutEscapeCodes);
    for (std::size_t piece = 0; piece < shown.size(); ++piece) {
        for (NumberReader reader(shown[piece], commas); const auto number = reader.next();) {
            found.push_back({*number, piece});
        }
    }
}

std::vector<std::size_t> NumberList::placesOfRepetition(std::string_view input,
                                                        Leniency leniency) const {
    std::vector<std::size_t> places;
    std::size_t at = 0;
    for (NumberReader entries(input); const auto entry = entries.next(); ++at) {
        while (at < found.size() && !isSameNumber(*entry, found[at].number, leniency)) {
            ++at;
        }
        if (at == found.size()) {
            return {};
        }
        places.push_back(at);
    }
    return places;
}

bool NumberList::repeats(std::string_view input, Leniency leniency) const {
    return !placesOfRepetition(input, leniency).empty();
}

void NumberList::dropRepetitionOf(std::string_view input, Leniency leniency) {
    const std::vector<std::size_t> places = placesOfRepetition(input, leniency);
    std::vector<Item> kept;
    for (std::size_t at = 0; at < found.size(); ++at) {
        if (!std::ranges::binary_search(places, at)) {
            kept.push_back(found[at]);
        }
    }
    found = std::move(kept);
}

bool isSameNumber(const Number& expected, const Number& actual, Leniency leniency) {
    constexpr double LARGEST_EXACT = 1e15;
    const double wanted = expected.value();
    if (leniency.hasTolerance() && std::isfinite(wanted)) {
        // A program may write 1550 for 1,550, so commas can be fields only if both have them.
        return expected.mayBeFields && actual.mayBeFields ? numbersAgree(expected, actual, leniency)
                                                          : valuesAgree(expected, actual, leniency);
    }
    if (wanted != actual.value()) {
        return false;
    }
    return std::abs(wanted) < LARGEST_EXACT ||
           significantDigits(expected.plain()) == significantDigits(actual.plain());
}

} // namespace ttt
