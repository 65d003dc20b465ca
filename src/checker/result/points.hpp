// Points to two decimals. They are kept in hundredths, so that sums are exact.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

struct Points {
    static constexpr std::int64_t UNIT = 100;

    std::int64_t hundredths = 0;

    static constexpr Points whole(std::int64_t count) { return {count * UNIT}; }

    /// Digits, with a decimal point or a decimal comma. Further decimals than two are rounded.
    static std::optional<Points> read(std::string_view text);

    bool isZero() const { return hundredths == 0; }

    /// This much of them, rounded half up.
    Points share(std::int64_t part, std::int64_t of) const;

    /// As in `25`, `7.5` or `23.44`.
    std::string text() const;

    Points& operator+=(Points other) {
        hundredths += other.hundredths;
        return *this;
    }
    Points operator-(Points other) const { return {hundredths - other.hundredths}; }
    auto operator<=>(const Points&) const = default;
};

/// As in `7.5/10`.
std::string fractionText(Points part, Points outOf);

/// As Points::read, but a number that ends in `%` is that share of `total`.
std::optional<Points> readPointsOf(std::string_view text, Points total);

} // namespace ttt
