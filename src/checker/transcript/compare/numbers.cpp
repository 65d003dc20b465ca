#include "transcript/compare/numbers.hpp"

#include "base/text.hpp"

#include <set>

namespace ttt {
namespace {

constexpr Commas EITHER_WAY[] = {Commas::PartThousands, Commas::PartFields};

bool holds(const NumberList& list, const Number& wanted, Leniency leniency) {
    return std::ranges::any_of(list.items(), [&](const NumberList::Item& item) {
        return isSameNumber(wanted, item.number, leniency);
    });
}

/// `counted` is what the strict reading has left of the output.
Mismatch::Seen whereItIs(const Number& wanted, const NumberList& counted,
                         const NumberedTexts& texts, Leniency leniency) {
    const auto isAmong = [&](Prompts prompts) {
        return holds(NumberList(piecesPrintedIn(texts, prompts), Commas::PartThousands), wanted,
                     leniency);
    };
    if (holds(counted, wanted, leniency)) {
        return Mismatch::Seen::Earlier;
    }
    if (isAmong(Prompts::LeftOut)) {
        return Mismatch::Seen::InRepetition;
    }
    return isAmong(Prompts::Kept) ? Mismatch::Seen::InPrompt : Mismatch::Seen::Nowhere;
}

/// With their values, which are dear to work out for each comparison.
std::vector<std::pair<double, Number>> sortedByValue(const NumberList& list) {
    std::vector<std::pair<double, Number>> numbers;
    numbers.reserve(list.items().size());
    for (const NumberList::Item& item : list.items()) {
        numbers.emplace_back(item.number.value(), item.number);
    }
    std::ranges::sort(numbers, {}, &std::pair<double, Number>::first);
    return numbers;
}

/// Each printed number serves for one expected number. Sorted, the two lists can be walked in step.
std::optional<std::size_t> checkedInAnyOrder(const NumberList& expected, const NumberList& printed,
                                             Leniency leniency, std::span<const double> optional) {
    const auto actual = sortedByValue(printed);
    auto next = actual.begin();
    std::multiset<double> checked;
    for (const auto& [value, wanted] : sortedByValue(expected)) {
        while (next != actual.end() && next->first < value &&
               !isSameNumber(wanted, next->second, leniency)) {
            ++next;
        }
        if (next != actual.end() && isSameNumber(wanted, next->second, leniency)) {
            checked.insert(value);
            ++next;
        } else if (std::ranges::binary_search(optional, value)) {
            checked.erase(value); // This reading goes without that number altogether.
        } else {
            return std::nullopt;
        }
    }
    return checked.size();
}

} // namespace

std::vector<double> numbersExpectedBy(const Pattern& expected) {
    const NumberList list(resultLinesOf(expected), Commas::PartThousands);
    std::vector<double> values;
    values.reserve(list.items().size());
    for (const NumberList::Item& item : list.items()) {
        values.push_back(item.number.value());
    }
    return values;
}

std::optional<MissingNumber> firstMissingNumber(const NumberedTexts& texts, Leniency leniency) {
    const std::vector<std::string_view> lines = resultLinesOf(texts.expected);
    const NumberList expected(lines, Commas::PartThousands);
    NumberList printed(piecesPrintedIn(texts, Prompts::LeftOut), Commas::PartThousands);
    if (!expected.repeats(texts.input, leniency)) {
        printed.dropRepetitionOf(texts.input, leniency);
    }
    auto next = printed.items().begin();
    std::string_view previous;
    for (const auto& [wanted, line] : expected.items()) {
        while (next != printed.items().end() && !isSameNumber(wanted, next->number, leniency)) {
            ++next;
        }
        if (next == printed.items().end()) {
            return MissingNumber{
                .text = std::string(wanted.written),
                .offset = static_cast<std::size_t>(lines[line].data() - texts.expected.text.data()),
                .previous = std::string(previous),
                .seen = whereItIs(wanted, printed, texts, leniency)};
        }
        ++next;
        previous = wanted.written;
    }
    return std::nullopt;
}

std::optional<std::size_t> numbersCheckedFairly(const NumberedTexts& texts, Leniency leniency,
                                                std::span<const double> optional) {
    std::optional<std::size_t> best;
    for (const Commas inOutput : EITHER_WAY) {
        const NumberList printed(piecesPrintedIn(texts, Prompts::Kept), inOutput);
        for (const Commas inCase : EITHER_WAY) {
            NumberList expected(resultLinesOf(texts.expected), inCase);
            best = std::max(best, checkedInAnyOrder(expected, printed, leniency, optional));
            expected.dropRepetitionOf(texts.input, leniency);
            best = std::max(best, checkedInAnyOrder(expected, printed, leniency, optional));
        }
    }
    return best;
}

} // namespace ttt
