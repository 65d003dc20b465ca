#include "grade/rule/costs.hpp"

namespace ttt {
namespace {

/// One bug costs one check. So a fault is free if the program has failed on the one that explains
/// it, and has shown by its merit, if one is named, that it could otherwise meet this check.
struct Excuse {
    Fault explanation;
    std::optional<Merit> merit;
};

struct Cost {
    Fault fault;
    GameCheck check;
    std::optional<Excuse> excuse;
};

constexpr Cost COSTS[] = {
    {Fault::Win, GameCheck::Wins},
    {Fault::WinBlocked, GameCheck::Wins},
    {Fault::WinBlockedByRefusal, GameCheck::Wins},
    {Fault::WinBlockedByChance, GameCheck::Wins, Excuse{Fault::FalseWin, Merit::MostWins}},
    {Fault::GamesLeftOut, GameCheck::Wins},

    {Fault::LastWin, GameCheck::LastMoveWin, Excuse{Fault::Win, Merit::SomeLastWins}},
    {Fault::LastWinOnMissedLine, GameCheck::LastMoveWin, Excuse{Fault::Win, Merit::SomeWinsCalled}},
    {Fault::LastWinBlocked, GameCheck::LastMoveWin},
    {Fault::GamesLeftOut, GameCheck::LastMoveWin},

    {Fault::Tie, GameCheck::Ties},
    {Fault::TieTakenForWin, GameCheck::Ties, Excuse{Fault::FalseWin, Merit::SomeTies}},
    {Fault::TieBlocked, GameCheck::Ties},
    {Fault::GamesLeftOut, GameCheck::Ties},

    {Fault::FalseWin, GameCheck::NoEarlyEnd},
    {Fault::RefusedCell, GameCheck::NoEarlyEnd,
     Excuse{Fault::WinBlockedByRefusal, Merit::SomeWins}},
    {Fault::OtherStop, GameCheck::NoEarlyEnd},
    {Fault::GamesLeftOut, GameCheck::NoEarlyEnd},

    {Fault::Winner, GameCheck::WinnerNamed},
    {Fault::Board, GameCheck::BoardShown},
    {Fault::TakenCell, GameCheck::TakenCell},
    {Fault::OffBoard, GameCheck::OutOfRange},
    {Fault::Letter, GameCheck::NonNumber},

    {Fault::Response, GameCheck::ComputerMoves},
    {Fault::ResponseToMissedLine, GameCheck::ComputerMoves, Excuse{Fault::Win}},
    {Fault::Beaten, GameCheck::Unbeatable},
};

bool holds(const std::optional<Excuse>& excuse, const ProgramRuling& ruling) {
    if (!excuse) {
        return false;
    }
    const bool isExplained = ruling.worstOf({excuse->explanation}).status() == Status::Fail;
    const bool hasMerit = !excuse->merit || ruling.merits.contains(*excuse->merit);
    return isExplained && hasMerit;
}

} // namespace

Finding findingOn(GameCheck check, const ProgramRuling& ruling) {
    Finding worst;
    for (const Cost& cost : COSTS) {
        if (cost.check == check && !holds(cost.excuse, ruling)) {
            worst.add(ruling.worstOf({cost.fault}));
        }
    }
    if (check == GameCheck::Wins) {
        worst.parts = ruling.wins;
    }
    return worst;
}

} // namespace ttt
