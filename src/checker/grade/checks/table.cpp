#include "grade/checks/table.hpp"

namespace ttt {
namespace {

std::vector<Check> allChecks() {
    return {
        {std::string(COMPILES), 10, BuildJudge()},
        {std::string(WINS), 25, GameCheck::Wins},
        {"last-move-win", 5, GameCheck::LastMoveWin},
        {"ties", 10, GameCheck::Ties},
        {"no-early-end", 10, GameCheck::NoEarlyEnd},
        {"winner-named", 5, GameCheck::WinnerNamed},
        {"board-shown", 10, GameCheck::BoardShown},
        {"taken-cell", 10, GameCheck::TakenCell},
        {"out-of-range", 10, GameCheck::OutOfRange},
        {"non-number", 5, GameCheck::NonNumber},
        {"computer-moves", 10, GameCheck::ComputerMoves},
        {std::string(UNBEATABLE), 0, GameCheck::Unbeatable},
        {std::string(WORDING), 0, SampleJudge()},
        {"", 10, CaseJudge()}, // One for each case, under its name.
        {"no-globals", 5, checkNoGlobals},
        {"functions", 5, checkFunctions},
        {"board-array", 5, checkBoardArray},
        {"constants", 5, checkConstants},
        {"small-main", 5, checkSmallMain},
    };
}

/// With no opponent, the homework is not tic-tac-toe, and has neither games nor a board.
bool applies(const Check& check, std::optional<Opponent> opponent, bool readsSource) {
    if (std::holds_alternative<BuildJudge>(check.judge)) {
        return true;
    }
    if (const auto* rule = std::get_if<SourceJudge>(&check.judge)) {
        const bool isAboutBoard = *rule == checkBoardArray || *rule == checkConstants;
        return readsSource && (opponent || !isAboutBoard);
    }
    const auto* game = std::get_if<GameCheck>(&check.judge);
    if (game != nullptr && (*game == GameCheck::ComputerMoves || *game == GameCheck::Unbeatable)) {
        return opponent == Opponent::Computer;
    }
    return opponent.has_value();
}

} // namespace

std::vector<Check> checksFor(std::optional<Opponent> opponent, bool readsSource,
                             const std::vector<std::string>& cases) {
    std::vector<Check> checks;
    for (const Check& check : allChecks()) {
        if (std::holds_alternative<CaseJudge>(check.judge)) {
            for (std::size_t index = 0; index < cases.size(); ++index) {
                checks.push_back({cases[index], check.points, CaseJudge{index}});
            }
        } else if (applies(check, opponent, readsSource)) {
            checks.push_back(check);
        }
    }
    return checks;
}

} // namespace ttt
