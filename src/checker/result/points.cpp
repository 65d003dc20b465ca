#include "result/points.hpp"

#include "base/text.hpp"
#include "io/unicode.hpp"

#include <cassert>
#include <cmath>

namespace ttt {

std::optional<Points> Points::read(std::string_view text) {
    constexpr std::size_t MAX_DIGITS = 9;
    const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
    const std::string units(text.substr(0, mark));
    const std::string decimals(text.substr(std::min(mark + 1, text.size())));
    const std::string digits = units + decimals;
    if (digits.empty() || units.size() > MAX_DIGITS || !std::ranges::all_of(digits, isDigit)) {
        return std::nullopt;
    }
    const std::int64_t thousandths = std::stoll(units + (decimals + "000").substr(0, 3));
    return Points{(thousandths + 5) / 10};
}

Points Points::share(std::int64_t part, std::int64_t of) const {
    assert(of > 0);
    const auto exact = static_cast<long double>(hundredths) * static_cast<long double>(part) /
                       static_cast<long double>(of);
    return {std::llround(exact)};
}

std::optional<Points> readPointsOf(std::string_view text, Points total) {
    if (!text.ends_with('%')) {
        return Points::read(text);
    }
    const auto percent = Points::read(trimmed(text.substr(0, text.size() - 1)));
    return percent ? std::optional(total.share(percent->hundredths, 100 * Points::UNIT))
                   : std::nullopt;
}

std::string fractionText(Points part, Points outOf) {
    return part.text() + '/' + outOf.text();
}

std::string Points::text() const {
    if (hundredths < 0) {
        return '-' + Points{-hundredths}.text();
    }
    std::string decimals = std::to_string(UNIT + hundredths % UNIT).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return std::to_string(hundredths / UNIT) + (decimals.empty() ? "" : '.' + decimals);
}

} // namespace ttt
