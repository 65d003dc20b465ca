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

    /// True if the first field is refused before the second has been typed.
    bool isRefusedHalfway() const;

    bool asksForWholeMove() const;

    /// The likeliest first. `offeredKey` is the 0 of "Type 0 to go on", as in zero-to-go-on.py.
    std::vector<Retry> possibleRetries(const Convention& convention,
                                       const std::optional<std::string>& offeredKey) const;
};

/// For the moves of `game`, with the earliest of each form first.
std::vector<BadEntry> badEntries(BadEntryKind kind, const TicTacToe& game,
                                 const Convention& convention);

/// 12, in each field that takes a number. It is off the board although each of its digits is on it,
/// which catches first-digit-only.py and crashes-on-twelve.py.
std::vector<BadEntry> twoDigitEntries(const TicTacToe& game, const Convention& convention);

/// -1, in each field that counts from 1, on each player's first turn. A test such as `row == 0 ||
/// row > 3` lets it through, and Python then counts from the other end.
std::vector<BadEntry> negativeEntries(const TicTacToe& game, const Convention& convention);

/// The entry that tries, after so many moves, the cell of an earlier one.
BadEntry takenCell(const TicTacToe& game, std::size_t move, std::size_t earlier,
                   const Convention& convention);

/// The same mistake at another point of the game.
BadEntry movedTo(BadEntry bad, std::size_t move, const TicTacToe& game,
                 const Convention& convention);

} // namespace ttt
