// The bad entries to try, and every way in which a program might want them put right.
#pragma once

#include "game/tictactoe.hpp"
#include "grade/model/convention.hpp"

namespace ttt {

/// One bad entry, typed in place of a move of a clean game.
struct BadEntry {
    std::size_t move = 0;             ///< Counted from 0.
    Lines fields;                     ///< As typed, the bad among the good.
    std::optional<std::size_t> field; ///< The bad one; none for a taken cell.
    std::string description;          ///< As in "4 as the row".
};

/// Each kind of entry is tried at this move, among others.
constexpr std::size_t MID_GAME_MOVE = 3;

/// Each list has the shortest games first.
std::vector<BadEntry> takenCells(const TicTacToe& game, const Convention& convention);
std::vector<BadEntry> offBoardEntries(const TicTacToe& game, const Convention& convention);
std::vector<BadEntry> letterEntries(const TicTacToe& game, const Convention& convention);

/// How a program asks again.
struct Retry {
    enum class Asks { WholeMove, BadFieldAtOnce, BadFieldAfterwards };

    Asks asks = Asks::WholeMove;
    Lines acknowledgement; ///< What it wants first, such as Enter.

    /// True if both fields are typed after the refusal.
    bool wantsWholeMove(const BadEntry& bad) const;

    /// The lines up to the refusal, and those from there that make `cell` the move.
    Lines mistake(const BadEntry& bad, const Convention& convention) const;
    Lines correction(const BadEntry& bad, Cell cell, const Convention& convention) const;
};

/// The commonest first.
std::vector<Retry> possibleRetries(const BadEntry& bad, const Convention& convention);

} // namespace ttt
