// Trial games that tell whether a program takes moves in a given way.
#pragma once

#include "grade/drive/play.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/layout_fit.hpp"

namespace ttt {

/// A dialect to try, and what the program says last in its opening.
struct Guess {
    Dialect dialect;
    std::string reply;
};

/// Each `by` method completes the guess if it is seen to work.
class Prober {
public:
    explicit Prober(Runner& starter) : runner(starter) {}

    /// The guess with one more line in its opening, unless that stops the program.
    std::optional<Guess> answered(Guess guess, const std::string& answer);

    /// The usual way: nine places on the screen follow the moves of a probe game.
    std::optional<Dialect> byBoards(const Guess& guess);

    /// The same, for a program that goes wrong early in the first probe game.
    std::optional<Dialect> byOtherBoards(const Guess& guess);

    /// For a program that asks one more thing at every move.
    std::optional<Dialect> byQuestions(const Guess& guess);

    /// For a program whose boards cannot be read: most lines must end the game at once, when a
    /// game without a line goes on.
    std::optional<Dialect> byWins(const Guess& guess);

    /// For a program that is broken from the start: it never changes turns, stops within three
    /// moves or draws a cell wrongly.
    std::optional<Dialect> byFirstMoves(const Guess& guess);

    /// The search is bounded by counts and never by the clock, so that load cannot change it.
    bool givenUp() const;

    /// True if this opening is known to lead to a game against the computer.
    bool leadsToComputer(const Lines& opening) const;

    std::optional<Dialogue> againstComputer; ///< A game in which it made moves of its own.
    std::optional<Dialogue> stoppedByLimit;  ///< The first trial in which a number met a limit.

private:
    /// None if it is not worth a start.
    std::optional<GameRecord> tryGame(const Dialect& dialect, const TicTacToe& game,
                                      const std::string& reply);
    /// The fit, and whether it is convincing.
    std::pair<LayoutFit, bool> fitTo(const Guess& guess, std::size_t probe);

    Runner& runner;
    Series probes = probeGames();
    std::set<Lines> computerOpenings;
    std::set<std::pair<std::string, std::string>>
        fatal; ///< A prompt, and a line that it cannot bear.
};

} // namespace ttt
