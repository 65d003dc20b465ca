#include "grade/referee/hangs.hpp"

namespace ttt {

bool Hangs::note(const GameRecord& record, const TicTacToe& whole) {
    if (!record.dialogue.timedOut()) {
        return false;
    }
    const std::size_t typed = record.movesMade();
    safeMoves[{whole.winner(), whole.moves().size()}] =
        record.waitedAfter(typed) || typed == 0 ? typed : typed - 1;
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
