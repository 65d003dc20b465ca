// Finding where a program draws its board, with no help from its words.
#pragma once

#include "grade/read/board.hpp"

namespace ttt {

/// Nine places on the screen, and the way in which the entries map to them.
struct Grid {
    BoardLayout layout; ///< It has a second mark only if the program itself answers with one.
    Symmetry symmetry;

    bool operator==(const Grid&) const = default;
};

/// `screens` are the replies to each of the nine entries, typed as the first move of a game. A grid
/// is there if at least seven of them put one symbol in a place of their own.
std::vector<Grid> findGrids(const Lines& screens);

char32_t usualRivalOf(char32_t mark);

/// Forgets what the layout's frame has and the board on this line has not.
void narrowFrame(BoardLayout& layout, const Screen& screen, std::size_t top);

} // namespace ttt
