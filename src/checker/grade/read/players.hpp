// What a program calls its two players.
#pragma once

#include "grade/read/turn.hpp"

namespace ttt {

/// The tokens that stand for the first and the second player in one game, with the mark first.
using Labels = std::array<Tokens, 2>;

Labels labelsFrom(const Turns& game);

} // namespace ttt
