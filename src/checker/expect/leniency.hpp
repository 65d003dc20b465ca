// What the --ignore options and --tolerance leave of a text to compare.
#pragma once

#include "expect/number_reader.hpp"
#include "expect/pattern.hpp"

namespace ttt {

struct Leniency {
    bool trailingSpace = false;
    bool spaceChange = false;
    bool space = false;
    bool letterCase = false;
    double tolerance = 0; ///< Absolute or relative. If both are 0, numbers are compared as text.
    double absoluteTolerance = 0;
    bool wholeNumbersExact = false; ///< The tolerance is only for numbers with fractions.

    bool forgivesSpace() const { return trailingSpace || spaceChange || space; }
    bool hasTolerance() const { return tolerance > 0 || absoluteTolerance > 0; }
    bool tolerates(double expected, double actual) const;
    Leniency withoutTolerance() const { return {trailingSpace, spaceChange, space, letterCase}; }
    bool operator==(const Leniency&) const = default;
};

/// A symbol for each byte that counts. A wildcard is one symbol, and so is a run of space under
/// `spaceChange` and a number under a tolerance.
struct Reduced {
    static constexpr char NUMBER = '0';

    std::string symbols;
    std::vector<std::uint32_t>
        origins; ///< Where each stands in the text, and then the text's size.
};

Reduced reduce(std::string_view text, Leniency leniency, const Wildcards& wildcards = {});

/// The symbols alone, with numbers left as they are written.
std::string comparable(std::string_view text, Leniency leniency);

/// True if their values are within the tolerance.
bool valuesAgree(const Number& expected, const Number& actual, Leniency leniency);

/// The same, but on both readings where a comma may part two fields. So `100,201` is not within a
/// thousandth of `100,200`.
bool numbersAgree(const Number& expected, const Number& actual, Leniency leniency);

} // namespace ttt
