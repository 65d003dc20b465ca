#include "grade/learn/blind.hpp"

#include "grade/model/suite.hpp"
#include "grade/read/turn.hpp"
#include "grade/read/vocabulary.hpp"
#include "grade/referee/referee.hpp"

namespace ttt {
namespace {

constexpr std::size_t SHORTEST_WIN = 5;

enum class FifthMove { NotReached, EndsTheGame, GameGoesOn };

bool exitedWell(const GameRecord& record) {
    const std::optional<Ending>& ending = record.dialogue.ending;
    return ending && ending->exited() && ending->code == 0;
}

/// With no board to read, a game has ended if the program exits well or newly speaks of a win.
FifthMove playFiveMoves(Runs& runs, const Dialect& dialect, const TicTacToe& game) {
    const GameRecord record = play(runs, Stage::Blind, dialect, {game});
    if (record.movesMade() < SHORTEST_WIN) {
        return FifthMove::NotReached;
    }
    const Step firstPlayersTurnBefore = record.steps[SHORTEST_WIN - 2];
    if (exitedWell(record) ||
        claimsNewWin(record.screen(record.steps.back()), record.screen(firstPlayersTurnBefore))) {
        return FifthMove::EndsTheGame;
    }
    return FifthMove::GameGoesOn;
}

/// True if a tied game ends just at its ninth move, which shows that all nine entries were taken.
bool takesEveryCell(Runs& runs, const Dialect& dialect) {
    const GameRecord record = play(runs, Stage::Blind, dialect, {probeGames()[0]});
    if (record.movesMade() < CELLS) {
        return false;
    }
    const Phrases lines = readTurn(record.screen(record.steps.back()), dialect).lines;
    return exitedWell(record) || std::ranges::any_of(lines, &Phrase::claimsTie);
}

} // namespace

bool winsBlind(Runs& runs, const Dialect& dialect) {
    // Counting from 0 where the program counts from 1 shifts the cells, and some lines then still
    // win. So one win proves nothing. A faulty program seldom misses more than two lines. One that
    // tests only the first row and column misses four, and is believed if it takes every cell.
    constexpr int USUAL_MISSES = 2;
    constexpr int MAX_MISSES = 4;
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
        if (misses > MAX_MISSES || (misses > USUAL_MISSES && !takesEveryCell(runs, dialect))) {
            return false;
        }
    }
    return true;
}

} // namespace ttt
