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
        if (!record.waitedAfter(0)) { // It has started well before, so the fault may be ours.
            return stopAt(0, End::Unclear);
        }
        if (turns.ways.layout &&
            !mayShowBoard(record.screen(record.steps[0]), *turns.ways.layout)) {
            observed.boardMissing = momentAt(0);
        }
        for (std::size_t move = 1; move <= typed; ++move) {
            if (const auto end = record.steps[move].isPassing ? std::nullopt : endAt(move)) {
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
        return observed.ending.value_or(Ending()).exited() && observed.exception.empty()
                   ? End::Unclear
                   : End::Broke;
    }

    /// None if this was an ordinary turn.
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
        // With one cell left there is no choice, so a program may fill it unasked.
        if (move + 1 == CELLS && game.moves().size() == CELLS && turn.shows(game.board())) {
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

    /// For a turn that does not show its board. A result may be followed by the next game's.
    bool contradictsPlan(std::size_t move) const {
        const Turn& turn = turns.all[move];
        const bool onlyFresh =
            game.after(move).isOver() && freshBoardsIn(turn) == std::ssize(turn.boards);
        return !turn.boards.empty() && !onlyFresh && !endsOneBehind(move);
    }

    /// A result shows that the last move was taken, even under a board that was drawn before it.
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

    /// The turn after the one at `move`, and the cell that was typed for it.
    std::optional<std::pair<const Turn*, Cell>> next(std::size_t move) const {
        if (move < typed) {
            return std::pair(&turns.all[move + 1], game.moves()[move]);
        }
        return extra ? std::optional(std::pair(&*extra, record.extraMove())) : std::nullopt;
    }

    /// True if the next entry was drawn as a move on this board.
    bool nextLandsOn(std::size_t move, const Board& board) const {
        const auto following = next(move);
        return following && board[following->second] == EMPTY &&
               (following->first->shows(with(board, following->second, Mark::X)) ||
                following->first->shows(with(board, following->second, Mark::O)));
    }

    bool nextBeginsAnew(std::size_t move) const {
        const auto following = next(move);
        if (!following || !record.computer) {
            return nextLandsOn(move, Board());
        }
        constexpr std::size_t FIRST_ROUND = 3;
        return move > FIRST_ROUND &&
               std::ranges::any_of(following->first->boards, [](const Board& board) {
                   return marksOn(board) > 0 && marksOn(board) <= FIRST_ROUND;
               });
    }

    /// Those on which we have not yet moved.
    std::ptrdiff_t freshBoardsIn(const Turn& turn) const {
        return std::ranges::count_if(turn.boards, [&](const Board& board) {
            return marksOn(board) <= (record.computer ? 1 : 0);
        });
    }

    /// A key that is drawn at every turn looks like an empty board too.
    bool drawsFreshBoard(std::size_t move) const {
        return freshBoardsIn(turns.all[move]) > freshBoardsIn(turns.all[move - 2]);
    }

    /// The one answer to "is the game still going?". Boards outrank prompts, and prompts outrank
    /// words.
    bool goesOnAfter(std::size_t move) const {
        const Turn& turn = turns.all[move];
        if (!record.waitedAfter(move)) {
            return false;
        }
        if (turns.provesLater(record, move) || nextLandsOn(move, record.boardAfter(move))) {
            return true;
        }
        // A new game has begun, unless the one mark so far was only not drawn.
        if (move > 1 && nextBeginsAnew(move)) {
            return false;
        }
        const auto following = next(move);
        if (!turn.asksForMove) {
            // The prompt may be new, as for the last free cell, if the result only follows.
            return move < typed && !turn.claimsResult() && following &&
                   following->first->claimsResult() && !game.after(move).isOver();
        }
        if (move < game.moves().size() || !game.isOver() ||
            (turn.news.empty() && turn.art.empty())) {
            return true;
        }
        // It has said something, and asks for a move: in this game, if it then takes or refuses
        // one.
        if (following && following->first->shows(with(game.board(), following->second, Mark::O))) {
            return true;
        }
        const bool refuses = following && following->first->asksForMove &&
                             record.dialogue.waitedAfter(record.dialogue.last());
        // On a full board, to ask at all is to play on.
        const bool asksInVain = refuses || game.checkDraw();
        return turns.ways.layout ? asksInVain && !drawsFreshBoard(move) : !turn.claimsResult();
    }

    /// The next entry is then alone on the board. If that is the other player's, and nothing was
    /// said, the first mark may only not have been drawn.
    bool refusesFirstMove() const {
        const Turn& turn = turns.all[1];
        const auto following = next(1);
        if (!following || turn.shows(record.boardAfter(1)) || turn.claimsResult() ||
            !nextLandsOn(1, Board())) {
            return false;
        }
        return !turn.news.empty() ||
               following->first->shows(with(Board(), following->second, Mark::X));
    }

    /// What a board that differs from the plan shows to have happened.
    std::optional<End> surpriseAt(std::size_t move) const {
        const Turn& turn = turns.all[move];
        const TicTacToe before = game.after(move - 1);
        const Turn& earlier = turns.all[move - 1];
        if (move == 1) {
            return refusesFirstMove() ? std::optional(End::Refused) : std::nullopt;
        }
        if ((!earlier.boards.empty() && !earlier.shows(before.board())) ||
            turn.shows(record.boardAfter(move)) || turns.provesLater(record, move)) {
            return std::nullopt;
        }
        if (turn.shows(
                with(before.board(), game.moves()[move - 1], opponent(before.currentPlayer())))) {
            return End::SamePlayer;
        }
        const bool unchanged = turn.boards.empty() || turn.shows(before.board());
        const bool refused = unchanged && record.waitedAfter(move) && !turn.news.empty() &&
                             !turn.claimsResult() && earlier.shows(before.board()) &&
                             nextLandsOn(move, before.board());
        return refused ? std::optional(End::Refused) : std::nullopt;
    }

    End howItStopped(std::size_t move) const {
        const Turn& turn = turns.all[move];
        if (record.waitedAfter(move)) {
            return turn.news.empty() && turn.art.empty() && !nextBeginsAnew(move) ? End::Unclear
                                                                                  : End::Stopped;
        }
        const Ending ending = record.dialogue.ending.value_or(Ending());
        const bool clean = ending.exited() && (ending.code == 0 || turn.exception.empty());
        return clean || (turn.claimsResult() && !ending.flooded()) ? End::Stopped : End::Broke;
    }

    Moment momentAt(std::size_t move) const {
        return {move, record.steps[move].last, turns.all[move].news};
    }

    End stopAt(std::size_t move, End end) {
        const Turn& turn = turns.all[move];
        observed.last = momentAt(move);
        observed.ending = record.waitedAfter(move) ? std::nullopt : record.dialogue.ending;
        observed.exception = turn.exception;
        observed.art = turn.art;
        observed.saidNothingNew = turn.allSeenBefore;
        observed.mentionsTie = std::ranges::any_of(turn.lines, &Phrase::speaksOfTie);
        observed.boardDoubled = std::ranges::count(turn.boards, record.boardAfter(move)) > 1;
        // Some programs wait for Enter between the last board and the result.
        if (move == typed && record.afterEnter) {
            if (const Turn more = turns.read(record.screen(*record.afterEnter));
                more.claimsResult()) {
                observed.last.news.insert(observed.last.news.end(), more.news.begin(),
                                          more.news.end());
                observed.last.exchange = record.afterEnter->last;
                return End::Stopped;
            }
        }
        return end;
    }

    const GameRecord& record;
    const TicTacToe& game;
    Turns turns;
    std::size_t typed;
    std::optional<Turn> extra;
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
