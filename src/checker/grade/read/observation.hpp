// Following a recorded game to see what the program did. grade/rule decides what that costs.
//
// A GameRecord has the moves that we planned and the screen that followed each. The checks need to
// know at which move the program thought that the game was over, and what it said then. A program
// does not tell us that: it may exit, offer another game, begin one unasked, or ask for a move in
// a game that is already won.
//
// To stop at the first keyword does not work, because instructions and remarks such as "No winner
// yet" have keywords too. To wait for the exit does not work either, because many programs never
// exit. So `follow` reads each screen as a Turn (turn.hpp) and asks whether the game is still going
// on. Boards are the best evidence, prompts the next best, and words the weakest. It may look
// ahead, since the game is already recorded: a later board with more of our moves on it proves that
// the game went on, whatever was said in between.
//
// The corpus program new-game-at-once.c prints this after the fifth move, with each board on three
// lines:
//
//     X X X / O O 6 / 7 8 9       the board of the plan, so the game is in step
//     X wins this one!            news, since no ordinary turn has such a line
//     1 2 3 / 4 5 6 / 7 8 9       a fresh board
//     Where does X go?            the usual prompt
//
// By its prompt, the program plays on after a win. But the referee then typed one extra move, and
// the next board has that mark alone, so a new game had begun. The Observation ends as Stopped, and
// its `last` Moment is move 5 with the news "X wins this one!". results.hpp reads that line. Had
// the extra mark been added to the old board, the end would be PlaysOn.
#pragma once

#include "grade/read/players.hpp"

namespace ttt {

/// What the program said after one move.
struct Moment {
    std::size_t move = 0;     ///< How many had been made.
    std::size_t exchange = 0; ///< The last one that it takes to show this.
    Phrases news;
};

struct Observation {
    enum class End {
        Stopped,    ///< It exited, or asked for something other than a move.
        PlaysOn,    ///< The plan is over or cannot be kept, and the game is not.
        Broke,      ///< It crashed or hit a limit, with no result.
        Refused,    ///< It refused a free cell.
        SamePlayer, ///< It gave two moves in a row to one player.
        Unclear,    ///< We lost track of it.
    };

    End end = End::Unclear;
    Moment last;        ///< Where we stopped following it.
    bool inStep = true; ///< No board has contradicted the plan since the last that agreed.

    // These are about the last moment.
    std::optional<Ending> ending; ///< None if it was still waiting.
    std::string exception;        ///< The uncaught one that it ended in, or empty.
    std::string art;              ///< As in Turn.
    bool saidNothingNew = false;  ///< Ordinary turns have the very text of each line.
    bool mentionsTie = false;     ///< In any line, even one that is not news.
    bool boardDoubled = false;    ///< The final board was drawn more than once.

    std::vector<Moment> remarks;        ///< News at turns after which the game went on.
    std::optional<Moment> boardMissing; ///< The first turn before which the board was not shown.
    Labels labels;
    bool promptsCrossMarks = false;

    /// A hash of what was printed before the first move. It differs between games if the program
    /// tosses a coin for who starts.
    std::size_t opening = 0;

    bool endedWithoutAWord() const { return saidNothingNew && ending; }
};

/// A recorded game, with what was seen in it.
struct Game : GameRecord {
    Observation observed;

    bool reachedTheEnd() const {
        return plan.game.isOver() && observed.last.move == plan.game.moves().size();
    }

    /// The plan must end in a win.
    std::size_t winningSide() const { return sideOf(plan.game.winner().value_or(Mark::X)); }
};

Game follow(GameRecord record, const Dialect& dialect);

bool beatsComputer(const Game& game);

} // namespace ttt
