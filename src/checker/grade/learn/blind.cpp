#include "grade/learn/blind.hpp"

#include "grade/model/suite.hpp"
#include "grade/read/vocabulary.hpp"
#include "grade/referee/referee.hpp"

namespace ttt {
namespace {

constexpr std::size_t SHORTEST_WIN = 5;

enum class FifthMove { NotReached, EndsTheGame, GameGoesOn };

/// With no board to read, a game has ended if the program exits well or newly speaks of a win.
FifthMove playFiveMoves(Runs& runs, const Dialect& dialect, const TicTacToe& game) {
    const GameRecord record = play(runs, Stage::Blind, dialect, {game});
    if (record.movesMade() < SHORTEST_WIN) {
        return FifthMove::NotReached;
    }
    const std::optional<Ending>& ending = record.dialogue.ending;
    const bool exitedWell = ending && ending->exited() && ending->code == 0;
    const Step firstPlayersTurnBefore = record.steps[SHORTEST_WIN - 2];
    if (exitedWell ||
        claimsNewWin(record.screen(record.steps.back()), record.screen(firstPlayersTurnBefore))) {
        return FifthMove::EndsTheGame;
    }
    return FifthMove::GameGoesOn;
}

} // namespace

bool winsBlind(Runs& runs, const Dialect& dialect) {
    // Counting from 0 where the program counts from 1 shifts the cells, and some lines then still
    // win. So one win proves nothing. A faulty program misses a line or two, and no more.
    constexpr int MAX_MISSES = 2;
    const TicTacToe withoutLine = probeGames()[0].after(SHORTEST_WIN);
    if (playFiveMoves(runs, dialect, withoutLine) != FifthMove::GameGoesOn) {
        return false;
    }
    int misses = 0;
    for (const Line& line : LINES) {
        const TicTacToe win = shortestWin(Mark::X, line, line.back());
        if (playFiveMoves(runs, dialect, win) != FifthMove::EndsTheGame) {
            ++misses;
        }
        if (misses > MAX_MISSES) {
            return false;
        }
    }
    return true;
}

} // namespace ttt
