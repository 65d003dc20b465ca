#include "cli/spelling.hpp"

#include "io/text.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace ttt {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 1; at <= to.size(); ++at) {
            const std::size_t change = lowerCase(letter) == lowerCase(to[at - 1]) ? 0 : 1;
            const std::size_t cost =
                std::min({diagonal + change, costs[at] + 1, costs[at - 1] + 1});
            diagonal = std::exchange(costs[at], cost);
        }
    }
    return costs.back();
}

bool isTypoOf(std::string_view typed, std::string_view word) {
    // In a short word, two slips make another word, unless they only swap its letters.
    const bool roomy = word.size() > 4 || std::ranges::is_permutation(typed, word);
    return editDistance(typed, word) <= (roomy ? 2 : 1) ||
           (typed.size() > 1 && word.starts_with(typed));
}

} // namespace

std::optional<std::string> intendedWord(std::string_view typed,
                                        const std::vector<std::string>& known) {
    const auto nearest = std::ranges::min_element(known, {}, [&](const std::string& word) {
        return std::tuple(!isTypoOf(typed, word), !word.starts_with(typed),
                          editDistance(typed, word));
    });
    return nearest != known.end() && isTypoOf(typed, *nearest) ? std::optional(*nearest)
                                                               : std::nullopt;
}

} // namespace ttt
