#include "submission/download/dates.hpp"

#include "base/text.hpp"

#include <regex>

namespace ttt {
namespace {

/// How each month starts in English, French, Spanish, Portuguese, Dutch, German and Italian.
constexpr std::string_view MONTHS[] = {
    "jan ene gen",  "feb fév fev",    "mar mrt maa mär", "apr avr abr", "may mai mei mag",
    "jun juin giu", "jul juil lug",   "aug aoû ago",     "sep set",     "oct okt out ott",
    "nov",          "dec déc dic dez"};

int monthIn(const std::string& date) {
    for (const std::string_view word : splitWords(date)) {
        const auto starts = [&](std::string_view start) { return word.starts_with(start); };
        for (std::size_t month = 0; month < std::size(MONTHS); ++month) {
            if (std::ranges::any_of(splitWords(MONTHS[month]), starts)) {
                return static_cast<int>(month) + 1;
            }
        }
    }
    return 0;
}

} // namespace

std::optional<std::string> sortableTime(const std::string& written) {
    static const std::regex form(R"((.*\S) +(\d\d?) ?[:_.h]? ?(\d\d)\D*?([ap])?\.? ?m?\.?)");
    static const std::regex digits(R"(\d+)");
    const std::string text = lowerCase(written);
    std::smatch parts;
    if (!std::regex_match(text, parts, form)) {
        return std::nullopt;
    }
    const std::string date = parts[1];
    std::vector<int> numbers;
    for (std::sregex_iterator at(date.begin(), date.end(), digits), end; at != end; ++at) {
        numbers.push_back(*wholeNumber(at->str()));
    }
    if (const int month = monthIn(date); month != 0 && numbers.size() == 2) {
        numbers = {std::ranges::max(numbers), month, std::ranges::min(numbers)};
    }
    if (numbers.size() != 3 || numbers.front() < 1000) { // 03-02-2026: February or March?
        return std::nullopt;
    }
    const int hour = std::stoi(parts[2]);
    const int afternoon = parts[4] == "p" ? 12 : 0;
    std::string sortable = std::to_string(numbers[0]);
    for (const int part :
         {numbers[1], numbers[2], parts[4].matched ? hour % 12 + afternoon : hour}) {
        sortable += std::to_string(100 + part % 100).substr(1);
    }
    return sortable + parts[3].str();
}

} // namespace ttt
