// What a number is in a program's output, both for a tolerance and for --numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// `1,950` is one number to a shop, and two to a CSV file. After a currency sign, or before one, it
/// is one number on either reading.
enum class Commas { PartThousands, PartFields };

/// Such as `7`, `.5`, `1e-3` or `-$1,950.00`. It points into the text that it was read from.
struct Number {
    std::string_view written;
    std::string_view currency; ///< The sign within `written`, if there is one.
    bool mayBeFields = false;  ///< It would be several numbers if its commas parted fields.

    /// As a C program would write it: with a plain minus, and no currency sign or commas.
    std::string plain() const;

    /// Infinite if it is too large for a double.
    double value() const;
};

/// The number that starts exactly at `start`. What stands before it counts too: the minus of `5-3`
/// and the dot of `v.2` start none.
std::optional<Number> numberAt(std::string_view text, std::size_t start,
                               Commas commas = Commas::PartThousands);

/// Gives the numbers of a text one at a time. The text must outlive it and them.
class NumberReader {
public:
    explicit NumberReader(std::string_view printed, Commas reading = Commas::PartThousands)
        : text(printed), commas(reading) {}

    std::optional<Number> next();

private:
    std::string_view text;
    Commas commas;
    std::size_t at = 0;
};

} // namespace ttt
