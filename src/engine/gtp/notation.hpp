// GTP's colours and vertices. Black is X, and A1 is the bottom left cell.
#pragma once

#include "game/board.hpp"
#include "io/output.hpp"
#include "io/text.hpp"

namespace ttt {

constexpr std::optional<Mark> parseColor(std::string_view word) {
    if (matchesWord(word, "b") || matchesWord(word, "black")) {
        return Mark::X;
    }
    if (matchesWord(word, "w") || matchesWord(word, "white")) {
        return Mark::O;
    }
    return std::nullopt;
}

constexpr std::string_view colorName(Mark mark) {
    return mark == Mark::X ? "black" : "white";
}

/// A vertex of a larger board is well formed, and gives a cell that is off ours.
constexpr std::optional<Cell> parseVertex(std::string_view word) {
    if (word.size() < 2 || !isDigit(word[1])) {
        return std::nullopt;
    }
    const char letter = lowerCase(word[0]);
    const auto number = wholeNumber(word.substr(1));
    if (letter < 'a' || letter > 'z' || !number) {
        return std::nullopt;
    }
    return Cell{ROWS - *number, letter - 'a'};
}

inline void writeVertex(Output& out, Cell cell) {
    out << static_cast<char>('A' + cell.col) << static_cast<char>('0' + ROWS - cell.row);
}

} // namespace ttt
