// Which check each fault costs, and which faults explain others.
#pragma once

#include "grade/rule/faults.hpp"

namespace ttt {

enum class GameCheck {
    Wins,
    LastMoveWin,
    Ties,
    NoEarlyEnd,
    WinnerNamed,
    BoardShown,
    TakenCell,
    OutOfRange,
    NonNumber,
    ComputerMoves,
    Unbeatable, ///< GAME_CHECKS counts up to this one, so add a new check above it.
};

constexpr std::size_t GAME_CHECKS = static_cast<std::size_t>(GameCheck::Unbeatable) + 1;

/// The worst fault that costs this check, and that no other explains.
Finding findingOn(GameCheck check, const ProgramRuling& ruling);

} // namespace ttt
