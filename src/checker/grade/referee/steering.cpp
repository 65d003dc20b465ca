#include "grade/referee/steering.hpp"

#include "grade/model/suite.hpp"

namespace ttt {
namespace {

/// A digit for each cell, as in "40" for the centre and then the top left.
std::string digitsOf(const auto& cells) {
    std::string digits;
    for (const Cell cell : cells) {
        digits += static_cast<char>('0' + cell.index());
    }
    return digits;
}

std::string pathOf(const TicTacToe& game) {
    return digitsOf(game.moves());
}

std::string emptyCellsOf(const TicTacToe& game) {
    return digitsOf(game.legalMoves());
}

} // namespace

Cell Steering::choose(const TicTacToe& game, unsigned seed) {
    // A move is worth its chance of reaching the goal, divided by how often we have been there. One
    // with no chance is still worth a little, so that it ranks above a line that is played out.
    constexpr double LEAST_WORTH = 0.01;
    constexpr double MORE_THAN_ANY_GOAL = 2;
    const auto worthOf = [&](Cell cell) {
        const TicTacToe next = withMove(game, cell);
        if (finished.contains({seed, pathOf(next)})) {
            return 0.0;
        }
        if (leavesNewLastCells(next)) {
            return MORE_THAN_ANY_GOAL;
        }
        const double wear = 1 + visits[boardCode(next.board())];
        const auto known = responses.find({seed, boardCode(next.board())});
        const TicTacToe later = known == responses.end() ? next : withMove(next, known->second);
        return (LEAST_WORTH + chanceOfGoal(later, opponent(game.currentPlayer()))) / wear;
    };
    return std::ranges::max(game.legalMoves(), {}, worthOf);
}

/// A test for a full board may overlook a cell or two, and then calls a tie only when just those
/// are empty. Test: the trait `overlooks-two-cells` in `against_computer`.
bool Steering::leavesNewLastCells(const TicTacToe& game) const {
    return game.legalMoves().size() <= 2 && canStillBeWon(game) &&
           !lastCellsSeen.contains(emptyCellsOf(game));
}

/// We do not know how well the computer plays. So half the time it is taken to make a best move,
/// and half the time any move.
double Steering::chanceOfGoal(const TicTacToe& game, Mark computer) {
    if (game.isOver()) {
        return finishesOf(game, computer)[goal] ? 1 : 0;
    }
    const std::size_t code = boardCode(game.board());
    Chances& chances = chancesByGoal[computer == Mark::X ? 0 : 1][goal];
    if (const auto known = chances.find(code); known != chances.end()) {
        return known->second;
    }
    double chance = 0;
    if (game.currentPlayer() != computer) {
        for (const Cell cell : game.legalMoves()) {
            chance = std::max(chance, chanceOfGoal(withMove(game, cell), computer));
        }
    } else {
        chance = (meanChance(game, solver.bestMoves(game), computer) +
                  meanChance(game, game.legalMoves(), computer)) /
                 2;
    }
    return chances[code] = chance;
}

double Steering::meanChance(const TicTacToe& game, const CellList& moves, Mark computer) {
    double sum = 0;
    for (const Cell cell : moves) {
        sum += chanceOfGoal(withMove(game, cell), computer);
    }
    return sum / static_cast<double>(moves.size());
}

void Steering::learn(const Game& game) {
    const TicTacToe& moves = game.plan.game;
    for (std::size_t made = 0; made < moves.moves().size(); ++made) {
        if (game.isComputersTurn(made)) {
            responses[{game.plan.seed, boardCode(game.boardAfter(made))}] = moves.moves()[made];
        } else {
            ++visits[boardCode(game.boardAfter(made + 1))];
            if (const TicTacToe left = moves.after(made + 1); canStillBeWon(left)) {
                lastCellsSeen.insert(emptyCellsOf(left));
            }
        }
    }
    markFinished(game);
    sought &= ~finishesOf(moves, game.computer.value_or(Mark::O));
    if (sought.none()) {
        sought.set();
    }
    do {
        goal = (goal + 1) % FINISHES;
    } while (!sought[goal]);
}

/// Our last move needs no more games, and nor does an earlier one once all that follow it are done.
void Steering::markFinished(const Game& game) {
    const unsigned seed = game.plan.seed;
    for (std::size_t made = game.plan.game.moves().size(); made-- > 0;) {
        if (game.isComputersTurn(made)) {
            continue;
        }
        finished.insert({seed, pathOf(game.plan.game.after(made + 1))});
        const TicTacToe before = game.plan.game.after(made);
        if (!std::ranges::all_of(before.legalMoves(), [&](Cell cell) {
                return finished.contains({seed, pathOf(withMove(before, cell))});
            })) {
            return;
        }
    }
    finished.insert({seed, EMPTY_BOARD});
}

} // namespace ttt
