#include "grade/learn/later_moves.hpp"

#include "grade/learn/player_marks.hpp"
#include "grade/model/suite.hpp"
#include "grade/referee/referee.hpp"

namespace ttt {
namespace {

/// From the second move on, since the first is what the grid was made from.
std::vector<Sample> samplesOfLaterMoves(const GameRecord& record) {
    std::vector<Sample> samples;
    for (std::size_t move = 2; move <= record.movesMade(); ++move) {
        samples.push_back({record.screen(record.steps[move]), record.boardAfter(move)});
    }
    return samples;
}

/// It took a cell that was not free, moved twice, or stopped answering after it had answered once.
bool computerBrokeARule(const GameRecord& record) {
    const std::size_t movesUntilFirstAnswer = record.isComputersTurn(0) ? 2 : 1;
    const bool hasAnswered = record.movesMade() > movesUntilFirstAnswer;
    return record.response == Response::Overwrites || record.response == Response::Doubled ||
           (record.response == Response::Missing && hasAnswered);
}

/// Two rounds show that the program plays. A faulty computer may not get so far, so a broken rule
/// counts too, but only with the marks X and O: where cells differ in width, a bar that shifts into
/// a cell can pass for a second mark that breaks the rules.
bool showsAComputer(const GameRecord& record, const BoardLayout& layout) {
    constexpr std::size_t TWO_ROUNDS = 4;
    const auto [own, other] = layout.marks;
    const bool hasUsualMarks = other == usualRivalOf(own);
    return record.movesMade() >= TWO_ROUNDS || (hasUsualMarks && computerBrokeARule(record));
}

/// The moves of those probe games that show a computer. We stop typing before the board is full.
std::size_t movesFollowed(Runs& runs, const Dialect& dialect, const BoardLayout& layout) {
    std::size_t total = 0;
    for (const TicTacToe& model : probeGames()) {
        const GameRecord record =
            play(runs, Stage::Search, dialect, {}, [&](const TicTacToe& game) {
                return game.moves().size() < CELLS - 2 ? inOrderOf(model)(game) : std::nullopt;
            });
        if (showsAComputer(record, layout)) {
            total += record.movesMade();
        }
    }
    return total;
}

} // namespace

Dialect withGrid(Dialect guess, const Grid& grid) {
    guess.convention.symmetry = grid.symmetry;
    guess.layout = grid.layout;
    return guess;
}

GameRecord playProbe(Runs& runs, const Dialect& dialect, const TicTacToe& game) {
    return play(runs, Stage::Search, dialect, {game.after(CELLS - 1)});
}

std::optional<Dialect> dialectForTwo(Runs& runs, const Dialect& guess,
                                     const std::vector<Grid>& grids) {
    constexpr std::size_t CONVINCING = 4;
    std::optional<Dialect> best;
    std::size_t most = 0;
    for (const TicTacToe& game : probeGames()) {
        // The second game is only for a program that goes wrong early in the first.
        if (most >= CONVINCING) {
            break;
        }
        for (Grid grid : grids) {
            const GameRecord record = playProbe(runs, withGrid(guess, grid), game);
            const std::size_t shown = learnFromSamples(grid.layout, samplesOfLaterMoves(record));
            if (shown > most) {
                most = shown;
                best = withGrid(guess, grid);
            }
        }
    }
    return best;
}

std::optional<Dialect> dialectAgainstComputer(Runs& runs, const Dialect& guess,
                                              const std::vector<Grid>& grids) {
    std::optional<Dialect> best;
    std::size_t most = 0;
    for (const Grid& grid : grids) {
        if (!grid.hasReplyMark()) {
            continue;
        }
        Dialect dialect = withGrid(guess, grid);
        dialect.opponent = Opponent::Computer;
        const std::size_t moves = movesFollowed(runs, dialect, grid.layout);
        if (moves > most) {
            most = moves;
            best = dialect;
        }
    }
    return best;
}

} // namespace ttt
