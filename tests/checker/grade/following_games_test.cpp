// Each rule by which a recorded game is followed, on the screens that it is there for.
#include "grade/read/observation.hpp"
#include "support/checks.hpp"

#include <algorithm>
#include <csignal>

namespace {

using End = ttt::Observation::End;

constexpr std::string_view TOP_ROW_WIN = "03142";
constexpr std::string_view FULL_TIE = "318625740";

/// Its boards are three rows such as "XO.", and its prompt is "Move?".
ttt::Dialect packedDialect() {
    ttt::BoardLayout layout{.lines = {0, 1, 2}, .columns = {0, 1, 2}, .marks = {'X', 'O'}};
    layout.blanks.fill('.');
    return {.layout = layout, .habits = {.forms = {"move "}, .prompts = {"move "}}};
}

/// The record of a program that draws the board and asks for a move after each of these cells,
/// until a test gives it other screens. In those, a slash is the end of a line.
struct Recording {
    ttt::GameRecord record;
    ttt::Dialect dialect = packedDialect();

    explicit Recording(std::string_view cells) {
        addStep();
        for (const char index : cells) {
            record.plan.game.play(ttt::Cell::fromIndex(index - '0'));
            addStep();
        }
    }

    void addStep() {
        std::string screen;
        for (const auto& row : record.plan.game.board().cells) {
            std::string cells(std::begin(row), std::end(row));
            std::ranges::replace(cells, ttt::EMPTY, '.');
            screen += cells + '\n';
        }
        record.steps.push_back(addExchange(screen + "Move?"));
    }

    ttt::Step addExchange(const std::string& screen) {
        record.dialogue.exchanges.push_back({.reply = screen});
        return {.first = record.dialogue.last(), .last = record.dialogue.last()};
    }

    Recording& after(std::size_t move, std::string screen) {
        std::ranges::replace(screen, '/', '\n');
        record.dialogue.exchanges[move].reply = screen;
        return *this;
    }

    Recording& afterExtraMove(const std::string& screen) {
        record.afterExtraMove = addExchange("");
        return after(record.dialogue.last(), screen);
    }

    Recording& stoppingAfter(std::size_t move) {
        record.steps.resize(move + 1);
        record.dialogue.exchanges.resize(move + 1);
        return *this;
    }

    Recording& withoutLayout() {
        dialect.layout.reset();
        return *this;
    }

    Recording& endingWith(ttt::Ending ending) {
        record.dialogue.ending = ending;
        return *this;
    }

    ttt::Observation observed() const { return ttt::follow(record, dialect).observed; }

    bool ends(End end, std::size_t move) const {
        const ttt::Observation seen = observed();
        return seen.end == end && seen.last.move == move;
    }

    bool makesHabitOf(const std::string& text) const {
        return ttt::learnHabits({record}, {.layout = dialect.layout}).texts.contains(text);
    }
};

Recording wonWith(const std::string& lastScreen) {
    return Recording(TOP_ROW_WIN).after(5, lastScreen);
}

/// A tied game in which the program prints `screen` after `move`, and takes no more moves.
Recording cutShort(std::size_t move, const std::string& screen) {
    return Recording(FULL_TIE).after(move, screen).stoppingAfter(move);
}

} // namespace

BOOST_AUTO_TEST_SUITE(following_games)

BOOST_AUTO_TEST_CASE(boards_outrank_prompts) {
    BOOST_CHECK(wonWith("XXX/OO./.../X wins!").ends(End::Stopped, 5));
    BOOST_CHECK(wonWith("XXX/OO./.../X wins!").afterExtraMove("XXX/OOO/...").ends(End::PlaysOn, 5));
    BOOST_CHECK(wonWith("XXX/OO./.../X wins!/Move?")
                    .afterExtraMove(".../..X/.../Move?")
                    .ends(End::Stopped, 5));
}

BOOST_AUTO_TEST_CASE(a_prompt_after_the_end) {
    const std::string asks = "XXX/OO./.../X wins!/Move?";
    const std::string asksBelowFreshBoard = "XXX/OO./.../X wins!/.../.../.../Move?";
    BOOST_CHECK(wonWith("XXX/OO./.../Move?").ends(End::PlaysOn, 5));
    BOOST_CHECK(Recording("031").after(3, "XX./O../.../Good/Move?").ends(End::PlaysOn, 3));
    BOOST_CHECK(wonWith(asks).ends(End::Stopped, 5));
    BOOST_CHECK(wonWith(asks).afterExtraMove("Taken/Move?").ends(End::PlaysOn, 5));
    BOOST_CHECK(wonWith(asksBelowFreshBoard).afterExtraMove("Taken/Move?").ends(End::Stopped, 5));
    BOOST_CHECK(wonWith("X wins!/Move?").withoutLayout().ends(End::Stopped, 5));
    BOOST_CHECK(wonWith("Well played/Move?").withoutLayout().ends(End::PlaysOn, 5));

    BOOST_CHECK(Recording(FULL_TIE).after(9, "XOX/XOO/OXX/Draw/Move?").ends(End::PlaysOn, 9));
    BOOST_CHECK(Recording(FULL_TIE)
                    .after(9, "XOX/XOO/OXX/Draw/.../.../.../Move?")
                    .afterExtraMove("XOX/OOO/OXX")
                    .ends(End::PlaysOn, 9));
}

BOOST_AUTO_TEST_CASE(the_last_cell) {
    BOOST_CHECK(cutShort(8, "XOX/XOO/OXX/Draw").ends(End::Stopped, 9));
    Recording lastPrompt = Recording(FULL_TIE).after(8, ".OX/XOO/OXX/Just one left, type it in:");
    BOOST_CHECK(lastPrompt.after(9, "Draw").ends(End::Stopped, 9));
    BOOST_CHECK(lastPrompt.after(9, "Bye").ends(End::Stopped, 8));
}

BOOST_AUTO_TEST_CASE(a_refused_move) {
    BOOST_CHECK(
        Recording("03").after(1, "Taken/Move?").after(2, ".../O../...").ends(End::Refused, 1));
    BOOST_CHECK(Recording("03").after(1, "Move?").after(2, ".../X../...").ends(End::Refused, 1));
    BOOST_CHECK(!Recording("03").after(1, "Move?").after(2, ".../O../...").ends(End::Refused, 1));
    Recording later = Recording("0314").after(4, "X../OX./.../Move?");
    BOOST_CHECK(later.after(3, "Taken/Move?").ends(End::Refused, 3));
    BOOST_CHECK(!later.after(3, "Move?").ends(End::Refused, 3));
    BOOST_CHECK(!later.after(3, "OOO/.../.../Taken/Move?").ends(End::Refused, 3));
}

BOOST_AUTO_TEST_CASE(two_moves_in_a_row) {
    const std::string twoXs = "X../X../.../Move?";
    BOOST_CHECK(Recording("03").after(2, twoXs).ends(End::SamePlayer, 2));
    BOOST_CHECK(Recording("031").after(2, twoXs).ends(End::PlaysOn, 3));
    BOOST_CHECK(
        Recording("03").after(1, "..X/.../.../Move?").after(2, twoXs).ends(End::PlaysOn, 2));
}

BOOST_AUTO_TEST_CASE(an_exit_or_a_crash) {
    const ttt::Ending crash{.kind = ttt::Ending::Kind::Crashed, .code = SIGSEGV};
    BOOST_CHECK(wonWith("Bye").endingWith({}).ends(End::Stopped, 5));
    BOOST_CHECK(wonWith("Bye").endingWith(crash).ends(End::Broke, 5));
    BOOST_CHECK(wonWith("X wins!").endingWith(crash).ends(End::Stopped, 5));
}

BOOST_AUTO_TEST_CASE(a_last_board_that_is_not_the_planned_one) {
    BOOST_CHECK(wonWith("XX./OO./.../X wins!").observed().inStep);
    BOOST_CHECK(wonWith("X wins!/.../.../...").observed().inStep);
    BOOST_CHECK(!wonWith("XX./OO./..X/X wins!").observed().inStep);
}

BOOST_AUTO_TEST_CASE(news_and_art) {
    const ttt::Observation named = wonWith("The winner is/X/Goodbye/Move?").observed();
    BOOST_REQUIRE_EQUAL(named.last.news.size(), 2U);
    BOOST_CHECK_EQUAL(named.last.news[0].text, "The winner is X");
    BOOST_CHECK_EQUAL(wonWith("XXX/OO./.../## ##/ ### /## ##").observed().art,
                      "## ##\n###\n## ##\n");
    BOOST_CHECK_EQUAL(wonWith("=======/X wins!/=======").observed().art, "");
}

BOOST_AUTO_TEST_CASE(a_zero_that_is_a_mark_or_the_number_of_its_cell) {
    ttt::Dialect dialect = packedDialect();
    dialect.layout->marks = {'X', '0'};
    dialect.layout->blanks = {'0', '1', '2', '3', '4', '5', '6', '7', '8'};
    ttt::Turn turn = ttt::readTurn("012\n345\n678\n", dialect);
    const auto showsInFirstCell = [&](char content) {
        ttt::Board board;
        board.cells[0][0] = content;
        return turn.shows(board);
    };
    BOOST_CHECK(showsInFirstCell(ttt::EMPTY) && showsInFirstCell('O') && !showsInFirstCell('X'));
    turn.swapMarks();
    BOOST_CHECK(showsInFirstCell(ttt::EMPTY) && showsInFirstCell('X') && !showsInFirstCell('O'));
}

BOOST_AUTO_TEST_CASE(what_becomes_a_habit) {
    const std::string rules = "Three in a row wins";
    BOOST_CHECK(cutShort(0, rules + "/.../.../.../Move?").makesHabitOf(rules));
    BOOST_CHECK(Recording(FULL_TIE).after(1, "No winner yet/Move?").makesHabitOf("No winner yet"));
    BOOST_CHECK(!Recording(FULL_TIE).after(5, "X wins!/Move?").makesHabitOf("X wins!"));
    BOOST_CHECK(Recording(FULL_TIE).after(5, "Hurry/Move?").makesHabitOf("Hurry"));
    BOOST_CHECK(!cutShort(1, ".../X../.../X wins!").makesHabitOf("X wins!"));
    BOOST_CHECK(cutShort(2, "Hurry").makesHabitOf("Hurry"));
    BOOST_CHECK(cutShort(3, ".O./X../..X/Hurry").makesHabitOf("Hurry"));
    BOOST_CHECK(!cutShort(3, "Hurry").makesHabitOf("Hurry"));
    BOOST_CHECK(!cutShort(5, ".OX/X../O.X/Hurry").makesHabitOf("Hurry"));
}

BOOST_AUTO_TEST_SUITE_END()
