// What a program calls its two players.
#pragma once

#include "grade/read/turn.hpp"

namespace ttt {

/// The tokens that stand for each side of one game, with the mark first. If "Player 2" begins as X,
/// they are {"x", "@2"} and {"o", "@1"}. A mark that cannot be a token, such as a digit, is empty.
using Labels = std::array<Tokens, 2>;

Labels labelsFrom(const Turns& game, const GameRecord& record);

/// True if the first player is prompted by the letter that is the other one's mark.
bool promptsCrossMarks(const Turns& game);

/// The sides that a line plainly calls winners against the computer, as "You lose" calls side 1.
std::set<std::size_t> sidesCalledWinnersIn(const Phrase& line);

} // namespace ttt
