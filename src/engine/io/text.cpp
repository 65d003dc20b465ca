#include "io/text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

namespace ttt {

std::string lowerCase(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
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

std::string asShellWord(std::string_view text) {
    const auto isPlain = [](char letter) {
        return isDigit(letter) || (lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z') ||
               isOneOf(letter, std::string_view("/._-"));
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    return '\'' + replaced(text, "'", R"('\'')") + '\'';
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return boost::join(parts, separator);
}

} // namespace ttt
