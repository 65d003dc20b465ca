// Reading one screen: its boards, whether a move is asked for, and what else it says.
//
// A program's *habits* are the lines that it prints in ordinary turns, in which the game is sure to
// go on. They are learned once, from two tied games. *News* is any line with words whose form
// (vocabulary.hpp) is not among them, and *art* is new lines with no words. On this screen:
//
//      X | X | X          a board
//      O | O |
//        |   |
//     Good move!          a habit, if ordinary turns have it too
//     Player X wins!      news
//     #   # ### #   #     art, if there are three or more such lines
//     # # #  #  # # #
//      # #  ### #   #
//     Play again?         news, and not the usual prompt, so no move is asked for
#pragma once

#include "grade/model/dialect.hpp"
#include "grade/model/game_record.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {

struct Turn {
    std::vector<Board> boards; ///< In order. None is a real answer: no board could be read.
    bool asksForMove = false;  ///< It ends in a prompt that ordinary turns end in.
    bool allSeenBefore = true; ///< Ordinary turns have the very text of each line.
    Phrases lines;             ///< All that have tokens and are no part of a board.
    Phrases news;              ///< Those that ordinary turns do not have.
    std::string art;           ///< New lines with no words, such as large letters.
    std::string exception;     ///< The uncaught one that it ends in.

    bool shows(const Board& board) const;
    bool claimsResult() const;
    bool saysAnythingNew() const { return !news.empty() || !art.empty(); }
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
    bool marksSwapped = false; ///< The layout's second mark began this game, as after a coin toss.
    std::vector<Turn> all;     ///< One for each step.
};

/// `records` are the probe games, which no correct program ends early. `dialect` has no habits yet.
Habits learnHabits(const std::vector<GameRecord>& records, const Dialect& dialect);

} // namespace ttt
