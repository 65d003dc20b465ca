#include "grade/referee/referee.hpp"

#include "grade/read/response.hpp"

namespace ttt {
namespace {

class Referee {
public:
    Referee(const OpenRun& given, const Dialect& ways, const Chooser& chooser, GameRecord& blank)
        : program(given), dialogue(given.dialogue), dialect(ways), choose(chooser), record(blank),
          game(blank.plan.game) {}

    void playGame() {
        for (const std::string& line : dialect.opening) {
            program.type(line);
        }
        record.steps = {{0, dialogue.last()}};
        if (dialect.opponent == Opponent::Computer && !followOpening()) {
            return;
        }
        while (const std::optional<Cell> cell = nextMove()) {
            const std::optional<Step> step = move(afterBadEntries(*cell));
            if (!step) {
                return;
            }
            record.steps.push_back(*step);
            if (record.computer && !followResponse()) {
                return;
            }
        }
        if (game.isOver() && record.plan.badEntries.empty() && knowsItsPrompts()) {
            askWhatItWaitsFor();
        }
    }

private:
    enum class When { BeforeCell, AfterCell };

    /// False in the probe games, from which the prompts are learned.
    bool knowsItsPrompts() const { return !dialect.habits.prompts.empty(); }

    Turn read(Step step) const {
        return readTurn(dialogue.replies(step.first, step.last), dialect);
    }

    std::optional<Cell> nextMove() {
        if (choose && !game.isOver()) {
            if (const std::optional<Cell> cell = choose(game)) {
                game.play(*cell);
            }
        }
        const std::size_t made = record.movesMade();
        return made < game.moves().size() ? std::optional(game.moves()[made]) : std::nullopt;
    }

    /// This and the next two read and record the computer's moves. Each is false if the game cannot
    /// go on as planned.
    bool followOpening() {
        const Turn turn = read(record.steps[0]);
        const std::optional<Cell> cell = openingMoveIn(turn);
        record.computer = cell ? Mark::X : Mark::O;
        if (cell) {
            marksSwapped = turn.boards.back()[*cell] != symbol(Mark::X);
            return addComputersMove(*cell);
        }
        return true;
    }

    bool followResponse() {
        const TicTacToe soFar = game.after(record.movesMade());
        Turn turn = read(record.steps.back());
        if (record.movesMade() == 1) { // Our mark is the one that our move puts there.
            marksSwapped = std::ranges::none_of(turn.boards, [&](const Board& board) {
                return board[soFar.moves()[0]] == symbol(Mark::X);
            });
        }
        if (marksSwapped) {
            turn.swapMarks();
        }
        const auto [response, cell] = responseIn(turn, soFar, stateAfter(turn));
        record.response = response;
        return cell ? addComputersMove(*cell) : soFar.isOver();
    }

    bool addComputersMove(Cell cell) {
        if (choose) {
            game.play(cell);
        }
        const std::size_t made = record.movesMade();
        if (made == game.moves().size() || game.moves()[made] != cell) {
            record.response = Response::Unplanned;
            return false;
        }
        const Step shared = record.steps.back();
        record.steps.back().isPassing = true;
        record.steps.push_back(shared);
        return true;
    }

    /// Until its habits are known, a program that waits is taken to wait for a move.
    GameState stateAfter(const Turn& turn) const {
        if (dialogue.ending) {
            const bool exited = dialogue.ending->exited() && turn.exception.empty();
            return exited || turn.claimsResult() ? GameState::Stopped : GameState::Broke;
        }
        const bool asks = turn.asksForMove && !turn.claimsResult();
        return asks || !knowsItsPrompts() ? GameState::GoesOn : GameState::Stopped;
    }

    /// Types the bad entries that the plan has for this turn, and returns the lines that then make
    /// the move. Those may be only a column, if the program has kept the row.
    Lines afterBadEntries(Cell cell) {
        const Convention& convention = dialect.convention;
        Lines rest = convention.linesFor(convention.fields(cell));
        Lines acknowledgement;
        bool asksForWholeMove = true;
        for (const BadEntry& bad : record.plan.badEntries) {
            if (bad.move != record.movesMade()) {
                continue;
            }
            if (!type(acknowledgement) || dialogue.ending) {
                continue;
            }
            type(asksForWholeMove ? bad.mistake(convention)
                                  : Lines{bad.fields[bad.field.value_or(0)]});
            asksForWholeMove = bad.asksForWholeMove();
            record.refusals.push_back(dialogue.last());
            acknowledgement = bad.retry.acknowledgement;
            rest = bad.correction(cell, convention);
        }
        return rest;
    }

    /// None if the program ended before the last line.
    std::optional<Step> move(const Lines& lines) {
        if (!type(lines)) {
            return std::nullopt;
        }
        const std::size_t first = lastField;
        if (dialect.convention.enterAfterMove) {
            program.type("");
        }
        return Step{first, dialogue.last()};
    }

    bool type(const Lines& lines) {
        for (const std::string& line : lines) {
            answerQuestion(When::BeforeCell);
            if (!program.type(line)) {
                return false;
            }
            lastField = dialogue.last();
            answerQuestion(When::AfterCell);
        }
        return true;
    }

    /// Answers what the program asks at every move, such as "Your mark:" or "Are you sure?".
    void answerQuestion(When now) {
        const std::optional<Question>& question = dialect.question;
        if (!question || question->beforeCell != (now == When::BeforeCell)) {
            return;
        }
        if (promptForm(dialogue.exchanges.back().reply) == question->form) {
            const std::size_t side = record.computer ? 0 : record.movesMade() % 2;
            program.type(question->answers[side]);
        }
    }

    /// A program that waits after the last move may want Enter before it gives the result, as
    /// enter-before-result.cpp does, or may have missed the end and take another move. Even
    /// "X wins! Your move:" does not prove that the game is over, so the move is tried whenever a
    /// board could show it.
    void askWhatItWaitsFor() {
        if (dialogue.ending) {
            return;
        }
        Turn turn = read(record.steps.back());
        if (!turn.asksForMove && !turn.claimsResult()) {
            program.type("");
            record.afterEnter = {dialogue.last(), dialogue.last()};
            turn = read(*record.afterEnter);
        }
        const bool seemsOver = turn.claimsResult() && !turn.asksForMove;
        const bool boardCanTell = dialect.layout && !isBoardFull(game.board());
        if (seemsOver && !boardCanTell) {
            return;
        }
        record.afterExtraMove =
            move(dialect.convention.linesFor(dialect.convention.fields(record.extraMove())));
    }

    const OpenRun& program;
    const Dialogue& dialogue;
    const Dialect& dialect;
    const Chooser& choose;
    GameRecord& record;
    TicTacToe& game;           ///< The record's plan.
    bool marksSwapped = false; ///< Its boards are read with O for whoever moves first.
    std::size_t lastField = 0; ///< The exchange in which a part of a move was last typed.
};

} // namespace

GameRecord play(Runs& runs, Stage stage, const Dialect& dialect, const Plan& plan,
                const Chooser& choose) {
    GameRecord record;
    Dialogue dialogue = runs.run(stage, plan.seed, [&](const OpenRun& program) {
        record = {plan};
        Referee(program, dialect, choose, record).playGame();
    });
    record.dialogue = std::move(dialogue);
    return record;
}

Chooser inOrderOf(const TicTacToe& model) {
    return [order = model.moves()](const TicTacToe& game) {
        return *std::ranges::find_if(order, [&](Cell cell) { return game.board()[cell] == EMPTY; });
    };
}

} // namespace ttt
