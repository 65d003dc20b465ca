// Trial games that tell whether a program takes moves in a given way.
#pragma once

#include "grade/learn/breakage.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/layout_fit.hpp"
#include "grade/referee/referee.hpp"

namespace ttt {

/// A dialect to try, and what the program says last in its opening.
struct Guess {
    Dialect dialect;
    std::string reply;
    std::string answeredForm; ///< Of the prompt at which the last line of the opening was typed.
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

    /// For a program that draws nothing until the board is full.
    std::optional<Dialect> byLastBoards(const Guess& guess);

    /// For a guess with the convention that the program describes.
    std::optional<Breakage> breakageAt(const Guess& guess);

    /// False once the first probe game has shown that the program takes none of these moves.
    bool mayTakeMoves(const Dialect& dialect) const;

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

    /// True if the marks on the board are our own entries, typed into questions that take anything.
    bool drawsOurEntries(const Guess& guess, const LayoutFit& fit);
    /// For a program that puts the last question of its opening again before each move.
    std::optional<Dialect> byRecurringQuestion(Guess guess);
    /// Keeps what the first probe game says about how the moves were received.
    void noteReception(const Guess& guess, const GameRecord& record);

    Runner& runner;
    std::set<Lines> refused;    ///< Each is an opening and a first move.
    std::set<Lines> askedAgain; ///< The same, where the opening's last question came back.
    Series probes = probeGames();
    std::set<Lines> askingOnlyForMoves; ///< Openings after which each line changed the board.
    std::set<Lines> computerOpenings;
    std::set<std::pair<std::string, std::string>>
        fatal; ///< A prompt, and a line that it cannot bear.
};

} // namespace ttt
