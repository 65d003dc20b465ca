#include "grade/referee/hangs.hpp"

namespace ttt {

bool Hangs::note(const GameRecord& record, const TicTacToe& whole) {
    if (!record.dialogue.timedOut()) {
        return false;
    }
    const std::size_t typed = record.movesMade();
    const bool hungAtLastMove = typed > 0 && !record.waitedAfter(typed);
    safeMoves[{whole.winner(), whole.moves().size()}] = hungAtLastMove ? typed - 1 : typed;
    ++count;
    return true;
}

TicTacToe Hangs::safePartOf(const TicTacToe& game) const {
    const auto safe = safeMoves.find({game.winner(), game.moves().size()});
    return safe == safeMoves.end() ? game : game.after(safe->second);
}

bool Hangs::areTooMany() const {
    constexpr int ALLOWED = 4;
    return count >= ALLOWED;
}

} // namespace ttt
