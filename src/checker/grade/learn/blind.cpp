#include "grade/learn/blind.hpp"

#include "grade/model/suite.hpp"
#include "grade/read/vocabulary.hpp"
#include "grade/referee/referee.hpp"

namespace ttt {
namespace {

constexpr std::size_t SHORTEST_WIN = 5;

/// None if it ended sooner.
std::optional<bool> endsInFive(Runs& runs, const Dialect& dialect, const TicTacToe& game) {
    const GameRecord record = play(runs, Stage::Blind, dialect, {game});
    if (record.movesMade() < SHORTEST_WIN) {
        return std::nullopt;
    }
    const std::optional<Ending>& ending = record.dialogue.ending;
    return (ending && ending->exited() && ending->code == 0) ||
           claimsNewWin(record.screen(record.steps.back()),
                        record.screen(record.steps[SHORTEST_WIN - 2]));
}

} // namespace

bool winsBlind(Runs& runs, const Dialect& dialect) {
    // A wrong base shifts the cells, and some lines then still win. A faulty program misses few.
    constexpr int MAX_MISSES = 2;
    if (endsInFive(runs, dialect, probeGames()[0].after(SHORTEST_WIN)) != false) {
        return false;
    }
    int misses = 0;
    return std::ranges::all_of(LINES, [&](const Line& line) {
        const TicTacToe win = shortestWin(Mark::X, line, line.back());
        return endsInFive(runs, dialect, win) == true || ++misses <= MAX_MISSES;
    });
}

} // namespace ttt
