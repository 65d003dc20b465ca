// A series of games between two players, with no input or output.
#pragma once

#include "game/computer.hpp"

namespace ttt {

struct MatchRules {
    bool computerPlaysX = false; ///< In the first game.
    bool computerPlaysO = false;
    Level level = Level::Perfect;
    std::uint64_t seed = 0;
    bool alternate = false; ///< The players swap marks after each finished game.
};

struct MatchScore {
    std::array<std::uint64_t, 2> wins{}; ///< For each seat.
    std::uint64_t draws = 0;
};

/// A player keeps a seat, 0 or 1, for the whole match. Seat 0 holds X in the first game.
class Match {
public:
    Match(const MatchRules& chosen, const TicTacToe& start)
        : agreed(chosen), current(start), computer(chosen.seed) {}

    const MatchRules& rules() const { return agreed; }
    const TicTacToe& game() const { return current; }
    Solver& solver() { return computer.solver(); }

    std::size_t seatOf(Mark mark) const;
    Mark markOf(std::size_t seat) const;
    bool isComputer(Mark mark) const;
    bool isComputersTurn() const;

    /// A game counts as soon as it is over, and no longer counts once `undo` has reopened it.
    MatchScore score() const;

    MoveResult play(Cell cell) { return current.play(cell); }

    /// It must be the computer's turn. Gives the cell that it has played.
    Cell playComputersMove();

    /// Goes back to the last turn of a person. False, with nothing changed, if there was none.
    bool undo();

    /// Starts on an empty board. An abandoned game is not scored, and swaps no marks.
    void newGame();

private:
    MatchRules agreed;
    TicTacToe current;
    Computer computer;
    MatchScore earlierGames;
    bool marksAreSwapped = false;
};

} // namespace ttt
