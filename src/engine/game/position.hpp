// Positions as text: `*X*/**O/X** o-to-move`.
#pragma once

#include "game/tictactoe.hpp"

#include <string>
#include <string_view>

namespace ttt {

/// `BOARD STATUS`, built with no allocation.
class StateLine {
public:
    explicit StateLine(const TicTacToe& game);

    std::string_view text() const { return {letters.data(), length}; }
    std::string_view board() const { return text().substr(0, CELLS + ROWS - 1); }

private:
    std::array<char, 24> letters{};
    std::size_t length = 0;
};

struct ParsedPosition {
    TicTacToe game;
    std::string_view error; ///< Why no game reaches the position; empty if one does.
};

bool isStatus(std::string_view word);

/// A board, or a whole state line.
/// Slashes are optional, case is free, and `*`, `.`, `-` and `_` are empty cells.
ParsedPosition parsePosition(std::string_view text);

} // namespace ttt
