#include "play/refusal.hpp"

#include "io/unicode.hpp"

namespace ttt {

std::string whyNotA(Field field, std::string_view entered) {
    return inQuotes(entered) + " is not a " + std::string(field.name) + " from 1 to " +
           std::to_string(field.highest);
}

std::string whyTaken(StyleName style, Cell cell) {
    if (style == StyleName::Assignment) {
        return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.col + 1) +
               " is taken";
    }
    return "cell " + std::to_string(cell.index() + 1) + " is taken";
}

std::string whySurplus(std::string_view entered) {
    return inQuotes(entered) + " comes after the end of the game";
}

} // namespace ttt
