#include "io/text.hpp"

#include <compare>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <tuple>

namespace ttt {

std::string lowerCase(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}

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

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(takeLine(text));
    }
    return lines;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    constexpr std::string_view SPACES = " \t\n\v\f\r";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(SPACES); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(SPACES, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(SPACES, end);
    }
    return words;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return boost::replace_all_copy(std::string(text), from, to);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return boost::join(parts, separator);
}

} // namespace ttt
