#include "grade/read/response.hpp"

#include "grade/model/suite.hpp"
#include "grade/read/board.hpp"

namespace ttt {
namespace {

/// How a board differs from the game so far, in the computer's marks.
struct Change {
    CellList added;
    bool overwrites = false;
    std::optional<Cell> doubtful; ///< A free cell whose number looks like the computer's mark.
};

/// None if it differs in more than those marks, as a key to the cells or a new game's board does.
/// This rule, the last cell and the doubtful cell share one test,
/// `following_games/a_board_that_hides_or_adds_to_the_computers_move`.
std::optional<Change> changeOn(const Board& drawn, const TicTacToe& game) {
    const char own = game.board()[game.moves().back()];
    const char computers = own == symbol(Mark::X) ? symbol(Mark::O) : symbol(Mark::X);
    // With one cell left there is no choice, so a program may fill it for us.
    const bool fillsLast = game.moves().size() + 2 == CELLS && isBoardFull(drawn);
    Change change;
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const char held = game.board()[cell];
        const bool mayBeEmpty = isMarkOrEmpty(drawn[cell]);
        if (drawn[cell] == held || drawn[cell] == markOrEmpty(held)) {
            continue;
        }
        if (held == EMPTY && drawn[cell] == computers) {
            change.added.add(cell);
        } else if (held == own && drawn[cell] == computers) {
            change.overwrites = true;
        } else if (held == EMPTY && drawn[cell] == markOrEmpty(computers)) {
            change.doubtful = cell;
        } else if (held != EMPTY || !(mayBeEmpty || fillsLast)) {
            return std::nullopt;
        }
    }
    return change;
}

std::optional<Change> lastChangeIn(const Turn& turn, const TicTacToe& game) {
    std::optional<Change> last;
    for (const Board& board : turn.boards) {
        if (const std::optional<Change> change = changeOn(board, game)) {
            last = change;
        }
    }
    return last;
}

std::optional<Cell> moveThatEnds(const TicTacToe& game) {
    for (const Cell cell : game.legalMoves()) {
        if (withMove(game, cell).isOver()) {
            return cell;
        }
    }
    return std::nullopt;
}

bool callsPlainTie(const Turn& turn) {
    return std::ranges::any_of(turn.news, &Phrase::claimsTie) &&
           std::ranges::none_of(turn.news, &Phrase::claimsWin);
}

} // namespace

/// Test: the trait `opens` in `against_computer`.
std::optional<Cell> openingMoveIn(const Turn& turn) {
    const Board board = turn.boards.empty() ? Board() : turn.boards.back();
    const CellList firsts = cellsHolding(board, symbol(Mark::X));
    const CellList seconds = cellsHolding(board, symbol(Mark::O));
    if (firsts.size() + seconds.size() != 1) {
        return std::nullopt;
    }
    return firsts.empty() ? seconds[0] : firsts[0];
}

/// Tests: the traits `moves-after-losing`, `overwrites` and `moves-twice` in `against_computer`,
/// and `following_games/a_computers_move_that_is_not_drawn`.
ComputersMove responseIn(const Turn& turn, const TicTacToe& game, GameState state) {
    const std::optional<Change> change = lastChangeIn(turn, game);
    const bool moved = change && (change->overwrites || !change->added.empty());
    if (game.isOver()) {
        return {moved ? Response::AfterEnd : Response::Seen};
    }
    if (moved && change->overwrites) {
        return {Response::Overwrites};
    }
    if (moved) {
        return change->added.size() == 1 ? ComputersMove{Response::Seen, change->added[0]}
                                         : ComputersMove{Response::Doubled};
    }
    const std::optional<Cell> last = moveThatEnds(game);
    if (state == GameState::Stopped) {
        // With two cells or more to go, only a win can end the game, and a tie is no sign of one.
        // Test: the trait `overlooks-two-cells` in `against_computer`.
        if (game.legalMoves().size() > 1 && callsPlainTie(turn)) {
            return {Response::NotSeen};
        }
        return {last ? Response::Assumed : Response::NotSeen, last};
    }
    if (change && change->doubtful) {
        return {Response::Seen, change->doubtful};
    }
    // The board has no new mark. But if one move would end the game, news in unknown words may be
    // its result, and the prompt that of a new game.
    const bool mayHaveEnded = last && !turn.news.empty();
    const bool passes = change && state == GameState::GoesOn && !mayHaveEnded;
    return {passes ? Response::Missing : Response::NotSeen};
}

} // namespace ttt
