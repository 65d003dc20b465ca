// What a program calls each player.
#pragma once

#include "grade/read/turn.hpp"

namespace ttt {

/// Tokens for the first and the second player: a mark, a number such as `@1`, a name.
using Labels = std::array<Tokens, 2>;

/// From the marks on the board, the prompts of the first five turns, and any legend before them.
Labels labelsFrom(const std::vector<Reading>& turns, const std::optional<BoardLayout>& layout);

} // namespace ttt
