#include "transcript/compare/line_index.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// Those of the parts that any match must hold as they are: no white space and, under a tolerance,
/// nothing that can belong to a number.
std::vector<std::uint32_t> triplesIn(std::string_view text, Leniency leniency) {
    leniency.space = true;
    std::vector<std::uint32_t> triples;
    std::uint32_t lastThree = 0;
    std::size_t length = 0;
    for (const char byte : comparable(text, leniency)) {
        const bool isLetter = std::isalpha(static_cast<unsigned char>(byte)) != 0;
        const bool mayBeOfNumber = !isLetter || byte == 'e' || byte == 'E';
        length = leniency.hasTolerance() && mayBeOfNumber ? 0 : length + 1;
        lastThree = (lastThree << 8 | static_cast<unsigned char>(byte)) & 0xFFFFFF;
        if (length >= 3) {
            triples.push_back(lastThree);
        }
    }
    return triples;
}

} // namespace

LineIndex::LineIndex(const std::vector<std::string_view>& lines, Leniency forgiven)
    : leniency(forgiven) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t number = 0; number < lines.size(); ++number) {
        everyLine.push_back(number);
        for (const std::uint32_t triple : triplesIn(lines[number], leniency)) {
            pairs.emplace_back(triple, number);
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    for (const auto& [triple, number] : pairs) {
        triples.push_back(triple);
        holders.push_back(number);
    }
}

std::span<const std::uint32_t> LineIndex::candidatesFor(const Pattern& line) const {
    std::span<const std::uint32_t> fewest = everyLine;
    const auto narrowBy = [&](std::size_t start, std::size_t end) {
        const std::string_view literal = std::string_view(line.text).substr(start, end - start);
        for (const std::uint32_t triple : triplesIn(literal, leniency)) {
            const auto found = std::ranges::equal_range(triples, triple);
            if (found.size() < fewest.size()) {
                fewest = {holders.begin() + (found.begin() - triples.begin()), found.size()};
            }
        }
    };
    std::size_t start = 0;
    for (const std::uint32_t wildcard : line.wildcards) {
        narrowBy(start, wildcard);
        start = wildcard + ANY_TEXT.size();
    }
    narrowBy(start, line.text.size());
    return fewest;
}

} // namespace ttt
