// Finding where a program draws its board, with no help from its words.
//
// The replies to the nine first moves are laid one over the other. Whatever they have in common,
// such as a title or a key, drops out. What is left is a symbol that each reply has in a place of
// its own. Here are the top rows of the replies to the entries 1, 2 and 3:
//
//     X | 2 | 3        1 | X | 3        1 | 2 | X
//
// Only the first has an X in column 0, only the second in column 4, and only the third in column 8.
// So X is the mark, those are the columns of the cells, and 1, 2 and 3 are what empty cells show.
#pragma once

#include "grade/read/board.hpp"

namespace ttt {

/// Nine places on the screen, and the way in which the entries map to them.
struct Grid {
    BoardLayout layout; ///< It has a second mark only if the program itself answers with one.
    Symmetry symmetry;

    bool hasReplyMark() const { return layout.marks[1] != UNKNOWN_SYMBOL; }

    bool operator==(const Grid&) const = default;
};

/// `screens` are the replies to each of the nine entries, typed as the first move of a game. A grid
/// is there if at least seven of them put one symbol in a place of their own.
std::vector<Grid> findGrids(const Lines& screens);

/// X and O for each other, in the same case, and O for any other mark.
char32_t usualRivalOf(char32_t mark);

/// Forgets what the layout's frame has and the board on this line has not.
void narrowFrame(BoardLayout& layout, const Screen& screen, std::size_t top);

} // namespace ttt
