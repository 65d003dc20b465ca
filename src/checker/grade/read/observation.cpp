#include "grade/read/observation.hpp"

#include "base/text.hpp"
#include "grade/read/board.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

Board with(Board board, Cell cell, Mark mark) {
    board[cell] = symbol(mark);
    return board;
}

std::size_t marksOn(const Board& board) {
    return cellsHolding(board, symbol(Mark::X)).size() +
           cellsHolding(board, symbol(Mark::O)).size();
}

/// Walks through one game. The tests that are named here are in
/// tests/checker/grade/following_games_test.cpp.
class Follower {
public:
    Follower(const GameRecord& played, const Dialect& dialect)
        : record(played), game(played.plan.game), turns(played, dialect),
          typed(played.movesMade()) {
        if (record.afterExtraMove) {
            extra = turns.read(record.screen(*record.afterExtraMove));
        }
    }

    Observation run() {
        observed.labels = labelsFrom(turns, record);
        observed.promptsCrossMarks = promptsCrossMarks(turns);
        observed.opening =
            std::hash<std::string>()(record.screen(record.steps[0])) + (turns.marksSwapped ? 1 : 0);
        observed.end = walk();
        return std::move(observed);
    }

private:
    End walk() {
        // It ended before the first move. It started well when we learned it, so this may be our
        // fault.
        if (!record.waitedAfter(0)) {
            return stopAt(0, End::Unclear);
        }
        if (turns.ways.layout &&
            !mayShowBoard(record.screen(record.steps[0]), *turns.ways.layout)) {
            observed.boardMissing = momentAt(0);
        }
        for (std::size_t move = 1; move <= typed; ++move) {
            if (record.steps[move].isPassing) {
                continue;
            }
            if (const auto end = endAt(move)) {
                return *end;
            }
        }
        if (record.response == Response::Unplanned || game.moves().empty()) {
            return stopAt(typed, End::PlaysOn);
        }
        // It ended between the two numbers of a move.
        stopAt(typed, End::Broke);
        observed.last.exchange = record.dialogue.last();
        observed.ending = record.dialogue.ending;
        observed.exception = turns.read(record.dialogue.exchanges.back().reply).exception;
        const bool exitedCleanly =
            observed.ending.value_or(Ending()).exited() && observed.exception.empty();
        return exitedCleanly ? End::Unclear : End::Broke;
    }

    /// How the game ended at this move. None if it went on.
    std::optional<End> endAt(std::size_t move) {
        using enum Response;
        const Turn& turn = turns.all[move];
        const Response response = move == typed ? record.response : Seen;
        if (isOneOf(response, std::array{Unplanned, Missing, Overwrites, Doubled})) {
            return stopAt(move, End::PlaysOn);
        }
        const bool shown =
            turn.shows(record.boardAfter(move)) || response == Assumed || response == AfterEnd;
        observed.inStep =
            shown || turns.provesLater(record, move) || (observed.inStep && !contradictsPlan(move));
        // With one cell left there is no choice, so a program may fill it unasked, as
        // fills-last-cell.py does. Held by `the_last_cell`.
        const bool fillsLastCell =
            move + 1 == CELLS && game.moves().size() == CELLS && turn.shows(game.board());
        if (fillsLastCell) {
            stopAt(move, End::Stopped);
            observed.last.move = CELLS;
            observed.inStep = true;
            return End::Stopped;
        }
        if (const auto surprise = surpriseAt(move)) {
            return stopAt(move, *surprise);
        }
        if (!goesOnAfter(move)) {
            return stopAt(move, howItStopped(move));
        }
        if (move == game.moves().size()) {
            return stopAt(move, response == NotSeen ? End::Unclear : End::PlaysOn);
        }
        noteOrdinaryTurn(move, shown);
        return std::nullopt;
    }

    /// For a turn that lacks the planned board: true if it has a wrong one instead. The fresh board
    /// of the next game, after a result, is not wrong.
    bool contradictsPlan(std::size_t move) const {
        const Turn& turn = turns.all[move];
        const bool onlyFresh =
            game.after(move).isOver() && freshBoardsIn(turn) == std::ssize(turn.boards);
        return !turn.boards.empty() && !onlyFresh && !endsOneBehind(move);
    }

    /// last-board-is-stale.py prints "Player X wins!" under a board that lacks the winning move.
    /// The result shows that the move was taken all the same.
    bool endsOneBehind(std::size_t move) const {
        const Turn& turn = turns.all[move];
        return game.after(move).isOver() && turn.claimsResult() && !turn.asksForMove &&
               turn.shows(record.boardAfter(move - 1));
    }

    void noteOrdinaryTurn(std::size_t move, bool shown) {
        const Turn& turn = turns.all[move];
        if (observed.inStep && !turn.news.empty()) {
            observed.remarks.push_back(momentAt(move));
        }
        // A board that cannot be read may be there all the same.
        const bool absent =
            turn.boards.empty() ? !hasAnyBoard(record.screen(record.steps[move])) : !shown;
        if (turns.ways.layout && absent && !observed.boardMissing &&
            (observed.inStep || turn.news.empty())) {
            observed.boardMissing = momentAt(move);
        }
    }

    /// A cell that we typed, and the turn that answered it.
    struct Entry {
        const Turn* turn;
        Cell cell;

        bool isDrawnOn(const Board& board, Mark mark) const {
            return turn->shows(with(board, cell, mark));
        }
    };

    /// What follows `move`: the next move of the plan, or else the extra one that was tried.
    std::optional<Entry> next(std::size_t move) const {
        if (move < typed) {
            return Entry{.turn = &turns.all[move + 1], .cell = game.moves()[move]};
        }
        if (extra) {
            return Entry{.turn = &*extra, .cell = record.extraMove()};
        }
        return std::nullopt;
    }

    /// True if the next entry was drawn as a move on this board.
    bool nextLandsOn(std::size_t move, const Board& board) const {
        const auto following = next(move);
        return following && board[following->cell] == EMPTY &&
               (following->isDrawnOn(board, Mark::X) || following->isDrawnOn(board, Mark::O));
    }

    /// The same, for a program that draws our move only together with the computer's response.
    bool nextIsAnsweredOn(std::size_t move, const Board& board) const {
        return record.computer && std::ranges::any_of(cellsHolding(board, EMPTY), [&](Cell cell) {
                   return nextLandsOn(move, with(board, cell, *record.computer));
               });
    }

    /// True if the next entry was taken as the first move of a new game.
    bool nextBeginsAnew(std::size_t move) const {
        const auto following = next(move);
        if (!following || !record.computer) {
            return nextLandsOn(move, Board());
        }
        // The computer may have moved both before and after us, in cells that we cannot foresee.
        constexpr std::size_t FIRST_ROUND = 3;
        return move > FIRST_ROUND &&
               std::ranges::any_of(following->turn->boards, [](const Board& board) {
                   return marksOn(board) > 0 && marksOn(board) <= FIRST_ROUND;
               });
    }

    /// Counts the boards on which we have not yet moved.
    std::ptrdiff_t freshBoardsIn(const Turn& turn) const {
        return std::ranges::count_if(turn.boards, [&](const Board& board) {
            return marksOn(board) <= (record.computer ? 1 : 0);
        });
    }

    /// A key to the cells, such as "1 2 3 / 4 5 6 / 7 8 9", looks like a fresh board too. So there
    /// must be more of them than two moves ago.
    bool drawsFreshBoard(std::size_t move) const {
        return freshBoardsIn(turns.all[move]) > freshBoardsIn(turns.all[move - 2]);
    }

    /// The one answer to "is the game still going?". The first rule that fits decides: boards
    /// outrank prompts, and prompts outrank words.
    bool goesOnAfter(std::size_t move) const {
        const Turn& turn = turns.all[move];
        if (!record.waitedAfter(move)) {
            return false;
        }
        // A later move was added to this board, so even "X wins!" did not end the game, as in
        // plays-on-after-win.c. Held by `boards_outrank_prompts`.
        const Board board = record.boardAfter(move);
        const bool boardGrows = turns.provesLater(record, move) || nextLandsOn(move, board) ||
                                nextIsAnsweredOn(move, board);
        if (boardGrows) {
            return true;
        }
        // The next move is alone on its board, as in new-game-at-once.c. After the first move, that
        // may only mean that the first mark was not drawn. Held by `boards_outrank_prompts`.
        const bool newGameBegan = move > 1 && nextBeginsAnew(move);
        if (newGameBegan) {
            return false;
        }
        if (!turn.asksForMove) {
            return asksInNewWords(move);
        }
        // The usual prompt is believed, unless the game is over and the program has said something
        // new, such as "X wins!". Held by `a_prompt_after_the_end`.
        const bool planIsOver = move >= game.moves().size() && game.isOver();
        if (!planIsOver || !turn.saysAnythingNew()) {
            return true;
        }
        return promptIsForFinishedGame(move);
    }

    /// last-cell-prompt.c asks for the ninth move with "Just one left, type it in:". That was a
    /// prompt if the game was not over, and the result came only after the next move. Held by
    /// `the_last_cell`.
    bool asksInNewWords(std::size_t move) const {
        if (move >= typed || game.after(move).isOver()) {
            return false;
        }
        return !turns.all[move].claimsResult() && turns.all[move + 1].claimsResult();
    }

    /// The game is over, and the program has said something new and asked for a move. True if that
    /// move is for this game, and not for the next. Held by `a_prompt_after_the_end`.
    bool promptIsForFinishedGame(std::size_t move) const {
        const auto following = next(move);
        // It drew the extra move on the old board. If that was full, this is an O over an X.
        const bool takesMove = following && following->isDrawnOn(game.board(), Mark::O);
        if (takesMove) {
            return true;
        }
        // With no boards to go by, "X wins!" is taken at its word.
        if (!turns.ways.layout) {
            return !turns.all[move].claimsResult();
        }
        if (drawsFreshBoard(move)) {
            return false;
        }
        // It asked again after the extra move, so it refused it. On a full board, to ask at all is
        // to play on, as no-tie.c does.
        const bool refusesMove = following && following->turn->asksForMove &&
                                 record.dialogue.waitedAfter(record.dialogue.last());
        return refusesMove || game.checkDraw();
    }

    /// If the first move was refused, the second entry is alone on the board. But if that is drawn
    /// as O, and nothing was said, the first mark may only not have been drawn. Held by
    /// `a_refused_move`.
    bool refusesFirstMove() const {
        const Turn& turn = turns.all[1];
        const auto following = next(1);
        if (!following || turn.shows(record.boardAfter(1)) || turn.claimsResult() ||
            !nextLandsOn(1, Board())) {
            return false;
        }
        return !turn.news.empty() || following->isDrawnOn(Board(), Mark::X);
    }

    /// It complained of a free cell, as last-cell-refused.c does, and drew the next entry on the
    /// board as it was before. Held by `a_refused_move`.
    bool refusesLaterMove(std::size_t move) const {
        const Turn& turn = turns.all[move];
        const Board before = record.boardAfter(move - 1);
        const bool unchanged =
            turns.all[move - 1].shows(before) && (turn.boards.empty() || turn.shows(before));
        const bool complains = !turn.news.empty() && !turn.claimsResult();
        return unchanged && complains && record.waitedAfter(move) && nextLandsOn(move, before);
    }

    /// What a board that differs from the plan shows to have happened.
    std::optional<End> surpriseAt(std::size_t move) const {
        if (move == 1) {
            return refusesFirstMove() ? std::optional(End::Refused) : std::nullopt;
        }
        const Turn& turn = turns.all[move];
        const Turn& earlier = turns.all[move - 1];
        const TicTacToe before = game.after(move - 1);
        const bool wasAlreadyWrong = !earlier.boards.empty() && !earlier.shows(before.board());
        const bool moveWasTaken =
            turn.shows(record.boardAfter(move)) || turns.provesLater(record, move);
        if (wasAlreadyWrong || moveWasTaken) {
            return std::nullopt;
        }
        // The cell has the mark of whoever moved before, as in never-switches-player.c. Held by
        // `two_moves_in_a_row`.
        const Mark previousMover = opponent(before.currentPlayer());
        if (turn.shows(with(before.board(), game.moves()[move - 1], previousMover))) {
            return End::SamePlayer;
        }
        return refusesLaterMove(move) ? std::optional(End::Refused) : std::nullopt;
    }

    /// For a game that did not go on after `move`. Held by `an_exit_or_a_crash`.
    End howItStopped(std::size_t move) const {
        const Turn& turn = turns.all[move];
        if (record.waitedAfter(move)) {
            return turn.saysAnythingNew() || nextBeginsAnew(move) ? End::Stopped : End::Unclear;
        }
        // Any exit status will do, unless it comes with an exception. So will a crash that follows
        // the result.
        const Ending ending = record.dialogue.ending.value_or(Ending());
        const bool exitedCleanly = ending.exited() && (ending.code == 0 || turn.exception.empty());
        const bool gaveResult = turn.claimsResult() && !ending.flooded();
        return exitedCleanly || gaveResult ? End::Stopped : End::Broke;
    }

    Moment momentAt(std::size_t move) const {
        return {move, record.steps[move].last, turns.all[move].news};
    }

    /// Records `move` as the last moment. Gives back `end`, unless a result followed after Enter
    /// and no board shows that the game went on.
    End stopAt(std::size_t move, End end) {
        const Turn& turn = turns.all[move];
        observed.last = momentAt(move);
        observed.ending = record.waitedAfter(move) ? std::nullopt : record.dialogue.ending;
        observed.exception = turn.exception;
        observed.art = turn.art;
        observed.saidNothingNew = turn.allSeenBefore;
        observed.mentionsTie = std::ranges::any_of(turn.lines, &Phrase::speaksOfTie);
        observed.boardDoubled = std::ranges::count(turn.boards, record.boardAfter(move)) > 1;
        // enter-before-result.cpp waits for Enter between the last board and the result.
        if (move == typed && record.afterEnter) {
            if (const Turn more = turns.read(record.screen(*record.afterEnter));
                more.claimsResult()) {
                observed.last.news.insert(observed.last.news.end(), more.news.begin(),
                                          more.news.end());
                observed.last.exchange = record.afterEnter->last;
                return end == End::PlaysOn ? end : End::Stopped;
            }
        }
        return end;
    }

    const GameRecord& record;
    const TicTacToe& game;
    Turns turns;
    std::size_t typed;         ///< How many moves of the plan were made.
    std::optional<Turn> extra; ///< The answer to a move that was tried after the end.
    Observation observed;
};

} // namespace

Game follow(GameRecord record, const Dialect& dialect) {
    Observation observed = Follower(record, dialect).run();
    return {std::move(record), std::move(observed)};
}

bool beatsComputer(const Game& game) {
    return game.reachedTheEnd() && game.observed.inStep && game.plan.game.winner() &&
           game.winningSide() == 0;
}

} // namespace ttt
