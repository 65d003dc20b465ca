// Reading one screen: its boards, whether a move is asked for, and what else it says.
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/model/game_record.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {

struct Turn {
    std::vector<Board> boards; ///< In order. None is a real answer: no board could be read.
    bool asksForMove = false;  ///< It ends in a prompt that ordinary turns end in.
    bool allSeenBefore = true; ///< Not only the wording of each line, but its very text.
    Phrases lines;             ///< All that have tokens and are no part of a board.
    Phrases news;              ///< Those that ordinary turns do not have.
    std::string art;           ///< New lines with no words, such as large letters.
    std::string exception;     ///< The uncaught one that it ends in.

    bool shows(const Board& board) const;
    bool claimsResult() const;
    void swapMarks();
};

Turn readTurn(std::string_view output, const Dialect& dialect);

/// The turns of one game, with X for whoever moved first in it.
struct Turns {
    /// Unless `swapped` is given, the first board that fits the plan either way decides it.
    Turns(const GameRecord& record, const Dialect& dialect,
          std::optional<bool> swapped = std::nullopt);

    Turn read(std::string_view output) const;

    /// True if a board after this move holds a later one too, which proves that the game went on.
    bool provesLater(const GameRecord& record, std::size_t move) const;

    const Dialect& ways;
    bool marksSwapped = false; ///< Some programs toss a coin.
    std::vector<Turn> all;     ///< One for each step.
};

/// From games that no correct program ends early. `dialect` has no habits yet.
Habits learnHabits(const std::vector<GameRecord>& probes, const Dialect& dialect);

} // namespace ttt
