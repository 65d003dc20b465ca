#include "grade/referee/referee.hpp"

#include "grade/read/turn.hpp"

namespace ttt {
namespace {

class Referee {
public:
    Referee(const OpenRun& given, const Dialect& ways, GameRecord& blank)
        : program(given), dialogue(given.dialogue), dialect(ways), record(blank) {}

    void playGame() {
        for (const std::string& line : dialect.opening) {
            program.type(line);
        }
        record.steps = {{0, dialogue.last()}};
        for (const Cell cell : record.plan.game.moves()) {
            const auto step = move(afterBadEntries(cell));
            if (!step) {
                return;
            }
            record.steps.push_back(*step);
        }
        if (record.plan.game.isOver() && record.plan.badEntries.empty() &&
            !dialect.habits.prompts.empty()) {
            askWhatItWaitsFor();
        }
    }

private:
    /// Types those that the plan has for this turn, and returns what then makes the move.
    Lines afterBadEntries(Cell cell) {
        const Convention& convention = dialect.convention;
        Lines rest = convention.linesFor(convention.fields(cell));
        Lines acknowledgement;
        for (const BadEntry& bad : record.plan.badEntries) {
            if (bad.move == record.movesTyped() && type(acknowledgement) && !dialogue.ending) {
                type(bad.mistake(convention));
                record.refusals.push_back(dialogue.last());
                acknowledgement = bad.retry.acknowledgement;
                rest = bad.correction(cell, convention);
            }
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
            answerQuestion(true);
            if (!program.type(line)) {
                return false;
            }
            lastField = dialogue.last();
            answerQuestion(false);
        }
        return true;
    }

    void answerQuestion(bool beforeCell) {
        const std::optional<Question>& question = dialect.question;
        if (question && question->beforeCell == beforeCell &&
            promptForm(dialogue.exchanges.back().reply) == question->form) {
            program.type(question->answers[record.movesTyped() % 2]);
        }
    }

    void askWhatItWaitsFor() {
        if (dialogue.ending) {
            return;
        }
        const auto read = [&](Step step) {
            return readTurn(dialogue.replies(step.first, step.last), dialect);
        };
        if (const Turn turn = read(record.steps.back()); !turn.asksForMove) {
            if (turn.claimsResult()) {
                return;
            }
            program.type("");
            record.afterEnter = {dialogue.last(), dialogue.last()};
            if (read(*record.afterEnter).claimsResult()) {
                return;
            }
        }
        record.afterExtraMove =
            move(dialect.convention.linesFor(dialect.convention.fields(record.extraMove())));
    }

    const OpenRun& program;
    const Dialogue& dialogue;
    const Dialect& dialect;
    GameRecord& record;
    std::size_t lastField = 0;
};

} // namespace

GameRecord play(Runs& runs, Stage stage, const Dialect& dialect, const Plan& plan) {
    GameRecord record;
    Dialogue dialogue = runs.run(stage, plan.seed, [&](const OpenRun& program) {
        record = {plan};
        Referee(program, dialect, record).playGame();
    });
    record.dialogue = std::move(dialogue);
    return record;
}

} // namespace ttt
