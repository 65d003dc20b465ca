#include "game/match.hpp"

namespace ttt {

std::size_t Match::seatOf(Mark mark) const {
    return mark == markOf(0) ? 0 : 1;
}

Mark Match::markOf(std::size_t seat) const {
    const Mark inFirstSeat = marksAreSwapped ? Mark::O : Mark::X;
    return seat == 0 ? inFirstSeat : opponent(inFirstSeat);
}

bool Match::isComputer(Mark mark) const {
    return seatOf(mark) == 0 ? agreed.computerPlaysX : agreed.computerPlaysO;
}

bool Match::isComputersTurn() const {
    return !current.isOver() && isComputer(current.currentPlayer());
}

MatchScore Match::score() const {
    MatchScore total = earlierGames;
    if (const auto winner = current.winner()) {
        ++total.wins[seatOf(*winner)];
    } else if (current.checkDraw()) {
        ++total.draws;
    }
    return total;
}

Cell Match::playComputersMove() {
    const Cell cell = computer.chooseMove(current, agreed.level);
    current.play(cell);
    return cell;
}

bool Match::undo() {
    TicTacToe earlier = current;
    while (earlier.undo()) {
        if (!isComputer(earlier.currentPlayer())) {
            current = earlier;
            return true;
        }
    }
    return false;
}

void Match::newGame() {
    earlierGames = score();
    if (current.isOver() && agreed.alternate) {
        marksAreSwapped = !marksAreSwapped;
    }
    current = TicTacToe();
}

} // namespace ttt
