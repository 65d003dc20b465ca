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

/// On the screen, a space between a prompt and its entry is at the end of what was printed.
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

/// Follows every reading at once, as a set of positions, so that nothing is ever tried twice.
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

    /// The next line may start with spaces of its own, and any more are taken for the prompt's.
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
            const std::size_t same = prefixes.lengthAt(at);
            const bool hopeless = !matchLiteral(from + same, from + literalSize, at + same);
            // Equal symbols still have their numbers and their timing to be compared.
            const bool settled = hopeless || (!leniency.hasTolerance() && waits.empty());
            const std::size_t skipped = settled ? same : 0;
            const Positions found = matchBlock(from + skipped, to, at + skipped);
            ends.insert(ends.end(), found.begin(), found.end());
            // The next `\...` reaches every later line from here. A prompt ends in mid-line.
            if (!last && !found.empty() && endsInLineFeed(to) && startsLine(found.front())) {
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
                if (starFollows && *end < lineEnd && lineEnd - at > to - from) {
                    at = lineEnd - (to - from) - 1; // That star covers all other ends in this line.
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
        if (!waits.empty() && !(leniency.forgivesSpace() && (symbol == ' ' || symbol == '\n'))) {
            const auto entry = std::ranges::upper_bound(expected.entries, left, {}, &Typed::offset);
            const auto index = static_cast<std::size_t>(entry - expected.entries.begin());
            if (entry != expected.entries.end() && index < waits.size() && right >= waits[index]) {
                return false;
            }
        }
        if (symbol != Reduced::NUMBER || !leniency.hasTolerance()) {
            return true;
        }
        const auto wanted = numberAt(expected.text, left);
        const auto printed = numberAt(actual, right);
        return wanted && printed && numbersAgree(*wanted, *printed, leniency);
    }

    /// Space beside a wildcard that matches nothing has been merged or dropped in the actual text.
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
    if (expected.text == actual && expected.wildcards.empty() &&
        (waits.empty() || std::ranges::equal(expected.entries, waits, inTime))) {
        return std::nullopt;
    }
    // A wildcard can match part of a number, which a tolerance would take whole.
    if (leniency.hasTolerance() && !expected.wildcards.empty() &&
        !Matcher(expected, actual, leniency.withoutTolerance(), waits).firstDifference()) {
        return std::nullopt;
    }
    return Matcher(expected, actual, leniency, waits).firstDifference();
}

} // namespace ttt
