#include "grade/read/course.hpp"

#include "grade/model/suite.hpp"

#include <algorithm>

namespace ttt {
namespace {

using End = Observation::End;

class Observer {
public:
    Observer(const Candidate& candidate, const Protocol& rules, const Habits& usual,
             const TicTacToe& planned)
        : protocol(rules), habits(usual), game(planned), sitting(candidate, rules.routine) {}

    Observation run() {
        sitting.play(game.moves(), protocol.convention);
        layout = layoutIn(sitting, game, protocol);
        for (std::size_t move = 0; move <= sitting.stepsMade(); ++move) {
            turns.push_back(read(move, boardAfter(move)));
        }
        seen.game = game;
        seen.opening = std::hash<std::string>()(sitting.replyTo(protocol.routine.before.size()));
        seen.labels = labelsFrom(turns, layout);
        seen.end = follow();
        return std::move(seen);
    }

private:
    Board boardAfter(std::size_t move) const { return positionAfter(game, move).board(); }

    Reading read(std::size_t step, const Board& board) const {
        return habits.read(sitting.screens()[step], board, layout);
    }

    Moment momentAt(std::size_t move) const {
        return {move, turns[move].news, sitting.evidenceAt(sitting.linesUpTo(move))};
    }

    bool provedLater(std::size_t move) const { return isShownToGoOn(sitting, game, move, layout); }

    End stopAt(std::size_t move, End end) {
        seen.last = momentAt(move);
        seen.ending =
            sitting.waitedAfter(move) && !sitting.timedOut() ? std::nullopt : sitting.ending();
        seen.saidNothingNew = turns[move].allSeenBefore;
        seen.mentionsTie = std::ranges::any_of(turns[move].lines, &Phrase::speaksOfTie);
        seen.boardDoubled =
            layout && sitting.screens()[move].find(boardAfter(move), *layout).size() > 1;
        return end;
    }

    End follow() {
        if (!sitting.waitedAfter(0)) { // It has started well before, so the fault may be ours.
            return stopAt(0, End::Unclear);
        }
        if (layout && !habits.hasBoardRows(sitting.screens()[0])) {
            seen.boardMissing = momentAt(0);
        }
        bool inStep = true;
        for (std::size_t move = 1; move < turns.size(); ++move) {
            const Reading& turn = turns[move];
            inStep |= turn.showsBoard;
            if (makesLastMoveItself(move)) {
                turns[move] = read(move, game.board());
                stopAt(move, End::Stopped);
                seen.last.move = CELLS;
                return End::Stopped;
            }
            if (!sitting.waitedAfter(move)) {
                return stopAt(move, inStep ? howItStopped(turn) : End::Unclear);
            }
            if (inStep && !turn.showsBoard && habits.isRefusal(turn) && !provedLater(move)) {
                return stopAt(move, End::Refused);
            }
            if (move == game.moves().size()) {
                return inStep ? afterLastMove(move) : stopAt(move, End::Unclear);
            }
            if (const auto end = midGame(move, inStep)) {
                return *end;
            }
        }
        // It ended between the two numbers of a move.
        const End end =
            inStep && !sitting.ending().value_or(Ending{}).exited() ? End::Broke : End::Unclear;
        stopAt(sitting.stepsMade(), end);
        seen.last.evidence = sitting.evidenceAt(sitting.typed().size());
        seen.ending = sitting.ending();
        return end;
    }

    End howItStopped(const Reading& turn) const {
        const Ending ending = sitting.ending().value_or(Ending{});
        return ending.exited() || (turn.claimsResult() && !ending.flooded()) ? End::Stopped
                                                                             : End::Broke;
    }

    /// With one cell left there is no choice, so a program may fill it unasked.
    bool makesLastMoveItself(std::size_t move) const {
        return move + 1 == CELLS && game.moves().size() == CELLS && layout &&
               sitting.screens()[move].shows(game.board(), *layout);
    }

    std::optional<End> midGame(std::size_t move, bool& inStep) {
        const Reading& turn = turns[move];
        const bool proved = provedLater(move);
        const bool calledOff = turn.claimsResult() && !canStillBeWon(positionAfter(game, move));
        const bool restarted =
            layout && move + 1 < turns.size() && startsAfresh(move + 1, game.moves()[move]);
        if (!proved && (!turn.asksForMove || (calledOff && restarted))) {
            return stopAt(move, inStep && !turn.news.empty() ? End::Stopped : End::Unclear);
        }
        if (inStep && !turn.news.empty()) {
            seen.remarks.push_back(momentAt(move));
        }
        if (layout && !turn.showsBoard) {
            if (inStep && !seen.boardMissing && (proved || turn.news.empty())) {
                seen.boardMissing = momentAt(move);
            }
            inStep = proved || (inStep && !habits.drawsAfter(move));
        }
        inStep &= proved || !restarted;
        return std::nullopt;
    }

    /// True if the step's screen shows a new board with `cell` as its only mark.
    bool startsAfresh(std::size_t step, Cell cell) const {
        const Screen& screen = sitting.screens()[step];
        // Any X in the text could pass for a lone mark, so without a result the rows must fit too.
        const bool afterResult =
            turns[std::min(step, turns.size()) - 1].claimsResult() && habits.hasBoardRows(screen);
        for (const Mark mark : {Mark::X, Mark::O}) {
            Board board;
            board[cell] = symbol(mark);
            for (const std::size_t top :
                 layout ? screen.find(board, *layout) : std::vector<std::size_t>()) {
                const auto isRow = [&](std::size_t row) {
                    return habits.isBoardRow(screen.lines()[top + layout->lines[row]]);
                };
                if (afterResult || (isRow(0) && isRow(1) && isRow(2))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The game is over and the program still waits: for a move, or for something else?
    End afterLastMove(std::size_t move) {
        const Reading& turn = turns[move];
        stopAt(move, End::Stopped);
        if (!turn.asksForMove && (turn.claimsResult() || resultFollowsEnter())) {
            return End::Stopped;
        }
        const CellList free = cellsHolding(game.board(), EMPTY);
        const Cell extra = free.empty() ? game.moves()[0] : free[0];
        const bool answered = sitting.step(protocol.convention.move(extra));
        if (sitting.timedOut()) {
            seen.ending = sitting.ending();
        }
        if (answered && !free.empty() && showsExtraMove(extra)) {
            return End::PlaysOn;
        }
        if (!turn.asksForMove || (answered && startsAfresh(sitting.stepsMade(), extra))) {
            return End::Stopped;
        }
        const bool refusedAsTaken = answered && free.empty() && sitting.isWaiting() &&
                                    habits.isRefusal(read(sitting.stepsMade(), game.board()));
        if (turn.news.empty() || refusedAsTaken) {
            return End::PlaysOn;
        }
        const auto offersAnother = [](const Phrase& line) {
            return mentions(line.tokens, Topic::Again);
        };
        const bool exited = sitting.ending().value_or(Ending{Ending::Kind::Crashed}).exited();
        const bool over = std::ranges::any_of(turn.news, offersAnother) || (!answered && exited) ||
                          (!layout && turn.claimsResult());
        return over ? End::Stopped : End::Unclear;
    }

    /// Some programs wait for Enter between the last board and the result.
    bool resultFollowsEnter() {
        sitting.step({""});
        const Reading more = read(sitting.stepsMade(), game.board());
        if (more.claimsResult()) {
            seen.last.news.insert(seen.last.news.end(), more.news.begin(), more.news.end());
            seen.last.evidence = sitting.evidenceAt(sitting.typed().size());
        }
        return more.claimsResult();
    }

    bool showsExtraMove(Cell extra) const {
        return layout && std::ranges::any_of(std::array{Mark::X, Mark::O}, [&](Mark mark) {
                   Board board = game.board();
                   board[extra] = symbol(mark);
                   return sitting.screens().back().shows(board, *layout);
               });
    }

    const Protocol& protocol;
    const Habits& habits;
    const TicTacToe& game;
    Sitting sitting;
    std::optional<BoardLayout> layout;
    std::vector<Reading> turns;
    Observation seen;
};

} // namespace

Observation observe(const Candidate& candidate, const Protocol& protocol, const Habits& habits,
                    const TicTacToe& game) {
    return Observer(candidate, protocol, habits, game).run();
}

} // namespace ttt
