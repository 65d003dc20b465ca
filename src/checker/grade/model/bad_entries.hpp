// The entries that a program must refuse, and the ways in which it may ask again.
#pragma once

#include "game/tictactoe.hpp"
#include "grade/model/convention.hpp"
#include "result/evidence.hpp"

namespace ttt {

enum class BadEntryKind { Taken, OffBoard, NotANumber };

struct Retry {
    enum class Asks {
        WholeMove,
        BadFieldAtOnce,     ///< Before it reads the next field.
        BadFieldAfterwards, ///< Once it has read both.
        RestOfMove,         ///< It takes a lone field for the start of a move.
    };

    Asks asks = Asks::WholeMove;
    Lines acknowledgement; ///< Typed first, for a program that pauses after a refusal.
};

struct BadEntry {
    BadEntryKind kind = BadEntryKind::Taken;
    std::size_t move = 0; ///< How many moves have been made.
    Lines fields;
    std::optional<std::size_t> field; ///< The bad one, unless it is the whole that is bad.
    EntryName name;
    Retry retry;

    /// What is typed up to the refusal.
    Lines mistake(const Convention& convention) const;

    /// What is typed after it, to make the move at `cell`.
    Lines correction(Cell cell, const Convention& convention) const;

    bool asksForWholeMove() const;

    /// The likeliest first.
    std::vector<Retry> possibleRetries(const Convention& convention,
                                       const std::optional<std::string>& offeredKey) const;
};

/// For the moves of `game`, with the earliest of each form first.
std::vector<BadEntry> badEntries(BadEntryKind kind, const TicTacToe& game,
                                 const Convention& convention);

/// A number off the board whose digits are each on it, in each field that takes a number.
std::vector<BadEntry> twoDigitEntries(const TicTacToe& game, const Convention& convention);

/// The entry that tries, after so many moves, the cell of an earlier one.
BadEntry takenCell(const TicTacToe& game, std::size_t move, std::size_t earlier,
                   const Convention& convention);

/// The same mistake at another point of the game.
BadEntry movedTo(BadEntry bad, std::size_t move, const TicTacToe& game,
                 const Convention& convention);

} // namespace ttt
