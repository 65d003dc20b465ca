#include "expect/match.hpp"

#include "base/interruption.hpp"
#include "base/text.hpp"
#include "expect/prefix_finder.hpp"

namespace ttt {
namespace {

/// Indexes into the symbols of the actual text, in order.
using Positions = std::vector<std::size_t>;

bool isBlank(char symbol) {
    return symbol == ' ' || symbol == '\t';
}

/// In `Side: {4}`, the space is the last thing printed before the wait, so it is trailing space.
void dropSpaceBeforeEntries(Reduced& pattern, const Pattern& expected) {
    std::vector<bool> dropped(expected.text.size());
    for (const Typed& entry : expected.entries) {
        for (std::size_t at = entry.offset;
             at > 0 && !dropped[at - 1] && isBlank(expected.text[at - 1]); --at) {
            dropped[at - 1] = true;
        }
    }
    Reduced kept;
    for (std::size_t at = 0; at < pattern.symbols.size(); ++at) {
        if (!dropped[pattern.origins[at]]) {
            kept.symbols += pattern.symbols[at];
            kept.origins.push_back(pattern.origins[at]);
        }
    }
    kept.origins.push_back(pattern.origins.back());
    pattern = std::move(kept);
}

/// `from` and `to` are always places in the symbols of the pattern, and `at` in those of the text.
class Matcher {
public:
    Matcher(const Pattern& wanted, std::string_view printed, Leniency forgiven, const Waits& seen)
        : expected(wanted), actual(printed), leniency(forgiven), waits(seen),
          pattern(reduce(wanted.text, forgiven, wanted.wildcards)),
          text(reduce(printed, forgiven)) {
        if (leniency.trailingSpace && !leniency.spaceChange && !expected.entries.empty()) {
            dropSpaceBeforeEntries(pattern, expected);
            findEntries();
        }
        for (const std::uint32_t origin : expected.wildcards) {
            const bool isText = wildcardAt(expected.text, origin) == ANY_TEXT;
            (isText ? anyTexts : anyLines).push_back(static_cast<std::uint32_t>(symbolAt(origin)));
        }
    }

    std::optional<Difference> firstDifference() {
        Positions ends = {0};
        for (std::size_t from = 0; !ends.empty() && from <= pattern.symbols.size();) {
            const std::size_t to = nextWildcard(from, pattern.symbols.size(), anyLines);
            ends = from == 0 ? matchBlock(from, to, 0) : searchBlock(from, to, ends);
            from = to + 1;
        }
        if (!ends.empty() && ends.back() == text.symbols.size()) {
            return std::nullopt;
        }
        return Difference{pattern.origins[furthest.inExpected], text.origins[furthest.inActual]};
    }

private:
    std::size_t symbolAt(std::size_t origin) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(pattern.origins, origin) -
                                        pattern.origins.begin());
    }

    /// Marks the places where the output may have extra blanks, as a prompt `Side:  ` has for
    /// `Side:{4}`. They come after any blanks with which the pattern's next line starts.
    void findEntries() {
        afterEntry.resize(pattern.symbols.size() + 1);
        std::size_t at = 0;
        for (const Typed& entry : expected.entries) {
            at = std::max(at, symbolAt(entry.offset));
            while (at < pattern.symbols.size() && isBlank(pattern.symbols[at])) {
                ++at;
            }
            afterEntry[at] = true;
        }
    }

    /// The first of these wildcards in a range of the pattern, or the end of the range.
    static std::size_t nextWildcard(std::size_t from, std::size_t to, const Wildcards& kind) {
        const auto next = std::ranges::lower_bound(kind, from);
        return next == kind.end() ? to : std::min<std::size_t>(*next, to);
    }

    void checkForSignal() {
        constexpr std::size_t STEPS_BETWEEN_LOOKS = 1 << 20;
        if (++steps % STEPS_BETWEEN_LOOKS == 0) {
            throwIfInterrupted();
        }
    }

    bool startsLine(std::size_t at) const {
        return at == 0 || at == text.symbols.size() ||
               contains(
                   actual.substr(text.origins[at - 1], text.origins[at] - text.origins[at - 1]),
                   "\n");
    }

    /// As far as `\*` can reach from `at`.
    std::size_t endOfLine(std::size_t at) {
        if (at < knownLine.first || at >= knownLine.second) {
            const std::size_t feed = std::min(actual.find('\n', text.origins[at]), actual.size());
            const auto end = std::ranges::lower_bound(text.origins, feed) - text.origins.begin();
            knownLine = {at, std::max(at, static_cast<std::size_t>(end))};
        }
        return knownLine.second;
    }

    /// The block after a `\...` may start where the last one ended, or on any later line.
    Positions searchBlock(std::size_t from, std::size_t to, const Positions& earlier) {
        const bool last = to == pattern.symbols.size();
        if (from == to && !last) {
            return earlier;
        }
        const std::size_t literalSize = nextWildcard(from, to, anyTexts) - from;
        PrefixFinder prefixes(std::string_view(pattern.symbols).substr(from, literalSize),
                              text.symbols);
        Positions ends;
        for (std::size_t at = earlier.front(); at <= text.symbols.size(); ++at) {
            if (!startsLine(at) && !std::ranges::binary_search(earlier, at)) {
                continue;
            }
            // To compare the block afresh at every line would be quadratic, so the symbols that are
            // known to be equal are skipped. That is not possible if they may still differ in the
            // value of a number or in their timing, unless the rest fails anyway.
            const std::size_t same = prefixes.lengthAt(at);
            const bool symbolsTellAll = !leniency.hasTolerance() && waits.empty();
            const bool restFails = !matchLiteral(from + same, from + literalSize, at + same);
            const std::size_t skipped = symbolsTellAll || restFails ? same : 0;
            const Positions found = matchBlock(from + skipped, to, at + skipped);
            ends.insert(ends.end(), found.begin(), found.end());

            // The first match is enough if it ends a line, because the next `\...` reaches every
            // later line from there. A block that ends in a prompt ends in mid-line, and a later
            // match of it leads to places that this one does not.
            const bool endsALine =
                !found.empty() && !last && endsInLineFeed(to) && startsLine(found.front());
            if (endsALine) {
                break;
            }
        }
        std::ranges::sort(ends);
        return ends;
    }

    bool endsInLineFeed(std::size_t to) const {
        return expected.text[pattern.origins[to] - 1] == '\n';
    }

    /// Where a stretch of the pattern with no `\...` can end, if it starts at `start`.
    Positions matchBlock(std::size_t from, std::size_t to, std::size_t start) {
        std::size_t star = nextWildcard(from, to, anyTexts);
        Positions ends;
        if (const auto end = matchLiteral(from, star, start)) {
            ends = {*end};
        }
        while (star < to && !ends.empty()) {
            from = star + 1;
            star = nextWildcard(from, to, anyTexts);
            ends = searchLiteral(from, star, ends, star < to);
        }
        return ends;
    }

    /// The literal after a `\*` may start anywhere in the rest of the line.
    Positions searchLiteral(std::size_t from, std::size_t to, const Positions& earlier,
                            bool starFollows) {
        Positions ends;
        std::size_t at = 0;
        for (const std::size_t start : earlier) {
            const std::size_t lineEnd = endOfLine(start);
            for (at = std::max(at, start); at <= lineEnd; ++at) {
                const auto end = matchLiteral(from, to, at);
                if (!end) {
                    continue;
                }
                ends.push_back(*end);
                // The next `\*` reaches the rest of this line from here, so go straight on to the
                // starts from which the literal could run into the next line.
                const std::size_t length = to - from;
                if (starFollows && *end < lineEnd && lineEnd - at > length) {
                    at = lineEnd - length - 1;
                }
            }
        }
        std::ranges::sort(ends);
        return ends;
    }

    std::optional<std::size_t> matchLiteral(std::size_t from, std::size_t to, std::size_t at) {
        checkForSignal();
        while (from < to) {
            checkForSignal();
            if (at < text.symbols.size() && agree(from, at)) {
                ++from;
                ++at;
            } else if (mayBeMissing(pattern.symbols[from], at)) {
                ++from;
            } else if (mayBeExtra(from, at)) {
                ++at;
            } else {
                break;
            }
        }
        if (from > furthest.inExpected || (from == to && from == furthest.inExpected)) {
            furthest = {from, at};
        }
        return from == to ? std::optional(at) : std::nullopt;
    }

    bool agree(std::size_t inPattern, std::size_t inText) const {
        const char symbol = pattern.symbols[inPattern];
        const std::size_t left = pattern.origins[inPattern];
        const std::size_t right = text.origins[inText];
        if (symbol != text.symbols[inText]) {
            return false;
        }
        const bool isForgivenSpace = leniency.forgivesSpace() && (symbol == ' ' || symbol == '\n');
        if (!waits.empty() && !isForgivenSpace && comesTooLate(left, right)) {
            return false;
        }
        if (symbol != Reduced::NUMBER || !leniency.hasTolerance()) {
            return true;
        }
        const auto wanted = numberAt(expected.text, left);
        const auto printed = numberAt(actual, right);
        return wanted && printed && numbersAgree(*wanted, *printed, leniency);
    }

    /// True if this byte of the expected text stands before an entry, but the program printed it
    /// only after it had waited for that entry. Held by `a_prompt_must_come_before_its_wait`.
    bool comesTooLate(std::size_t inExpected, std::size_t inActual) const {
        const auto entry =
            std::ranges::upper_bound(expected.entries, inExpected, {}, &Typed::offset);
        const auto index = static_cast<std::size_t>(entry - expected.entries.begin());
        return entry != expected.entries.end() && index < waits.size() && inActual >= waits[index];
    }

    /// If the `\*` of `a \* b` matches nothing, the pattern has two spaces where the reduced output
    /// has one. Likewise, `a \*` then has a trailing space that the reduced output has lost.
    bool mayBeMissing(char symbol, std::size_t at) const {
        if (expected.wildcards.empty() || !isOneOf(symbol, std::string_view(" \t\r\n"))) {
            return false;
        }
        const bool atEnd = at == text.symbols.size();
        if (leniency.spaceChange) {
            return atEnd || at == 0 || text.symbols[at - 1] == ' ';
        }
        return leniency.trailingSpace && (atEnd || text.symbols[at] == '\n');
    }

    /// See `findEntries`. Held by the scenario space_before_an_entry_is_trailing_space.
    bool mayBeExtra(std::size_t inPattern, std::size_t inText) const {
        return !afterEntry.empty() && afterEntry[inPattern] && inText < text.symbols.size() &&
               isBlank(text.symbols[inText]);
    }

    const Pattern& expected;
    std::string_view actual;
    Leniency leniency;
    const Waits& waits;
    Reduced pattern;
    Reduced text;
    Wildcards anyTexts; ///< Indexes into the symbols of the pattern.
    Wildcards anyLines;
    std::vector<bool> afterEntry; ///< By symbol, if space before an entry is forgiven.
    std::size_t steps = 0;
    Difference furthest; ///< In symbols.
    std::pair<std::size_t, std::size_t> knownLine;
};

} // namespace

std::optional<Difference> firstDifference(const Pattern& expected, std::string_view actual,
                                          Leniency leniency, const Waits& waits) {
    const auto inTime = [&](const Typed& entry, std::size_t wait) { return entry.offset <= wait; };
    const bool isSameText = expected.text == actual && expected.wildcards.empty();
    if (isSameText && (waits.empty() || std::ranges::equal(expected.entries, waits, inTime))) {
        return std::nullopt;
    }
    // `v1.\*` matches `v1.25`. Under a tolerance, 1.25 is one symbol and no wildcard can take a
    // part of it, so the texts are first compared without.
    if (leniency.hasTolerance() && !expected.wildcards.empty() &&
        !Matcher(expected, actual, leniency.withoutTolerance(), waits).firstDifference()) {
        return std::nullopt;
    }
    return Matcher(expected, actual, leniency, waits).firstDifference();
}

} // namespace ttt
