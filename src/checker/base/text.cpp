#include "base/text.hpp"

#include <compare>
#include <span>
#include <tuple>

namespace ttt {

bool comesBeforeNaturally(std::string_view left, std::string_view right) {
    // A number sorts by its length first. Any other byte sorts against it as against a digit.
    const auto takePart = [](std::string_view& text) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        std::string_view part = text.substr(0, std::max<std::size_t>(digits, 1));
        text.remove_prefix(part.size());
        const auto kind = static_cast<unsigned char>(digits > 0 ? '0' : part.front());
        part.remove_prefix(std::min(part.find_first_not_of('0'), part.size()));
        return std::tuple(kind, part.size(), part);
    };
    std::string_view leftRest = left;
    std::string_view rightRest = right;
    while (!leftRest.empty() && !rightRest.empty()) {
        if (const auto order = takePart(leftRest) <=> takePart(rightRest); std::is_neq(order)) {
            return std::is_lt(order);
        }
    }
    return leftRest.empty() && rightRest.empty() ? left < right : leftRest.empty();
}

std::string someOf(const std::vector<std::string>& names) {
    const std::size_t shown = std::min<std::size_t>(names.size(), 8);
    const std::size_t more = names.size() - shown;
    return joined(std::span(names).first(shown), ", ") +
           (more == 0 ? "" : " and " + std::to_string(more) + " more");
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(takeLine(text));
    }
    return lines;
}

} // namespace ttt
