// Why an entry is refused, in the words that batches, --strict and --state share.
#pragma once

#include "play/options.hpp"

#include <stdexcept>
#include <string>

namespace ttt {

/// One of the numbers that make up a move.
struct Field {
    std::string_view name;
    int highest;
};

constexpr Field ROW_FIELD{"row", ROWS};
constexpr Field COLUMN_FIELD{"column", COLS};
constexpr Field CELL_FIELD{"cell", CELLS};

constexpr std::string_view WHY_HALF_A_MOVE = "the last move has a row but no column";

std::string whyNotA(Field field, std::string_view entered);
std::string whyTaken(StyleName style, Cell cell);
std::string whySurplus(std::string_view entered);

/// Ends a run under --strict. The message is `FILE:LINE: WHY`.
struct StrictRefusal : std::runtime_error {
    StrictRefusal(const std::string& location, const std::string& why)
        : std::runtime_error(location + ": " + why) {}
};

} // namespace ttt
