// Reading and judging dialogues that are kept as files. Each is one game, typed as cell numbers.
#include "base/files.hpp"
#include "expect/parse.hpp"
#include "grade/learn/player_marks.hpp"
#include "grade/rule/costs.hpp"
#include "support/checks.hpp"

using namespace ttt;

namespace {

GameRecord recordIn(const std::string& name) {
    const Pattern file =
        parseTranscript(
            readFile(setting("ROOT") + "/tests/data/dialogues/" + name + ".transcript", 1), name)
            .out()
            .pattern;
    GameRecord record{.dialogue = {{{"", file.text.substr(0, file.entries[0].offset)}}},
                      .steps = {{0, 0}}};
    for (std::size_t at = 0; at < file.entries.size(); ++at) {
        const auto& [offset, text] = file.entries[at];
        const std::size_t end =
            at + 1 < file.entries.size() ? file.entries[at + 1].offset : file.text.size();
        record.dialogue.exchanges.push_back(
            {text.substr(0, 1), file.text.substr(offset, end - offset)});
        record.plan.game.play(Cell::fromIndex(text[0] - '1'));
        record.steps.push_back({at + 1, at + 1});
    }
    record.dialogue.ending = file.text.ends_with('\n') ? std::optional(Ending()) : std::nullopt;
    return record;
}

/// As far as first moves show it.
BoardLayout gridOf(const std::string& name) {
    BoardLayout layout{Cut::Columns, {0, 1, 2}, {2, 7, 12}, {'X'}};
    layout.blanks.fill(' ');
    if (name == "zero-width") {
        layout.cut = Cut::Bars;
        layout.columns = {0, 3, 6};
    } else if (name == "emoji-swapped") {
        layout.columns = {0, 1, 2};
        layout.marks = {U'❌'};
        layout.blanks.fill(U'⬜');
    }
    return layout;
}

Records judged(const std::string& name) {
    const GameRecord record = recordIn(name);
    std::vector<Sample> samples;
    for (std::size_t move = 1; move <= record.movesMade(); ++move) {
        samples.push_back({record.screen(record.steps[move]), record.boardAfter(move)});
    }
    BoardLayout layout = gridOf(name);
    BOOST_TEST(learnFromSamples(layout, samples) == samples.size());
    Dialect dialect{.convention = {"1"}, .layout = layout};
    dialect.habits = learnHabits({record}, dialect);
    return {dialect, {follow(record, dialect)}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(dialogues)

BOOST_AUTO_TEST_CASE(each_board_is_read_and_other_text_is_no_board) {
    for (const char* name : {"zero-width", "lists-and-key", "emoji-swapped"}) {
        const Records records = judged(name);
        const Game& game = records.games[0];
        for (std::size_t move = 0; move <= game.movesMade(); ++move) {
            const Turn turn = readTurn(game.screen(game.steps[move]), records.dialect);
            BOOST_CHECK_MESSAGE((turn.boards == std::vector{game.boardAfter(move)}),
                                name << " after " << move);
            BOOST_CHECK_MESSAGE(turn.asksForMove == game.waitedAfter(move),
                                name << " after " << move);
        }
        BOOST_TEST(readTurn("X wins\n-----\nO loses\n", records.dialect).boards.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_board_that_no_game_reaches_is_read_as_it_is) {
    const Turn turn = readTurn("O | O | \n | O | O\nX |  | \n", judged("zero-width").dialect);
    BOOST_REQUIRE(turn.boards.size() == 1U);
    BOOST_TEST(cellsHolding(turn.boards[0], 'O').size() == 4U);
}

BOOST_AUTO_TEST_CASE(checks_judge_records_alone) {
    const auto on = [](GameCheck check, const std::string& name) {
        return findingOn(check, ruleOn(judged(name)));
    };
    BOOST_TEST(!on(GameCheck::Wins, "zero-width").cause);
    BOOST_TEST(!on(GameCheck::WinnerNamed, "zero-width").cause);
    BOOST_TEST((on(GameCheck::Wins, "lists-and-key").cause == Cause::MissedLine));
    BOOST_TEST(on(GameCheck::WinnerNamed, "emoji-swapped").quote == "❌ wins");
}

BOOST_AUTO_TEST_SUITE_END()
