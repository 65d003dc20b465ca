// Each rule by which a recorded game is followed, on the screens that it is there for.
#include "checker/support/recording.hpp"
#include "grade/read/deviation.hpp"
#include "grade/read/response.hpp"
#include "support/checks.hpp"

#include <algorithm>
#include <csignal>

namespace {

using End = ttt::Observation::End;

/// The turn in which the computer should answer the last of these cells.
ttt::ComputersMove responseTo(std::string_view cells, std::string screen,
                              ttt::GameState state = ttt::GameState::GoesOn,
                              const ttt::Dialect& dialect = packedDialect()) {
    std::ranges::replace(screen, '/', '\n');
    return ttt::responseIn(ttt::readTurn(screen, dialect), Recording(cells).record.plan.game,
                           state);
}

bool firstPlayerIs(const ttt::Tokens& labels, const Recording& game) {
    return ttt::labelsFrom(ttt::Turns(game.record, game.dialect), game.record)[0] == labels;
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

BOOST_AUTO_TEST_CASE(a_move_after_the_end_may_be_drawn_with_the_computers_response) {
    Recording lost = wonWith("XXX/OO./.../I win! Move?").afterExtraMove("XXX/OOO/..X");
    BOOST_CHECK(lost.ends(End::Stopped, 5));
    lost.record.computer = ttt::Mark::X;
    BOOST_CHECK(lost.ends(End::PlaysOn, 5));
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

BOOST_AUTO_TEST_CASE(a_board_that_hides_or_adds_to_the_computers_move) {
    const ttt::Cell centre = ttt::Cell::fromIndex(4);
    BOOST_CHECK(responseTo("0", "X../.O./.../Next game/.../.../.../Move?").cell == centre);
    BOOST_CHECK(responseTo("3186257", "XOX/XOO/OXX").cell == centre);

    ttt::Dialect numbered = packedDialect();
    numbered.layout->marks = {'X', '0'};
    numbered.layout->blanks = {'0', '1', '2', '3', '4', '5', '6', '7', '8'};
    BOOST_CHECK(responseTo("4", "012/3X5/678/Move?", ttt::GameState::GoesOn, numbered).cell ==
                ttt::Cell::fromIndex(0));
}

BOOST_AUTO_TEST_CASE(a_computers_move_that_is_not_drawn) {
    using ttt::Response;
    BOOST_CHECK(responseTo("03148", "Bye", ttt::GameState::Stopped).response == Response::Assumed);
    BOOST_CHECK(responseTo("0", "Bye", ttt::GameState::Stopped).response == Response::NotSeen);
    BOOST_CHECK(responseTo("03148", "XX./OO./..X/Move?").response == Response::Missing);
    BOOST_CHECK(responseTo("03148", "XX./OO./..X/Perdiste/Move?").response == Response::NotSeen);
}

BOOST_AUTO_TEST_CASE(numbers_in_the_prompts) {
    Recording game("0314");
    for (std::size_t move = 1; move <= 4; ++move) {
        game.saying(move, move % 2 == 0 ? "Player 2" : "Player 1");
    }
    BOOST_CHECK(firstPlayerIs({"x"}, game));
    BOOST_CHECK(firstPlayerIs({"x", "@2"}, game.saying(0, "Player 2")));
    BOOST_CHECK(firstPlayerIs({"x", "@2"}, game.saying(1, "Player 1 against player 2")));
}

BOOST_AUTO_TEST_CASE(numbers_in_the_opening) {
    const auto opening = [](const std::string& line) { return Recording("0314").saying(0, line); };
    BOOST_CHECK(firstPlayerIs({"x", "@1"}, opening("Player 1 is X, player 2 is O")));
    BOOST_CHECK(firstPlayerIs({"x", "@2"}, opening("O: player 1, X: player 2")));
    BOOST_CHECK(firstPlayerIs({"x", "@2"}, opening("Player 2 starts.")));
    BOOST_CHECK(firstPlayerIs({"x"}, opening("Player 2 starts?")));
}

BOOST_AUTO_TEST_CASE(a_mark_that_is_a_digit) {
    Recording game("");
    game.dialect.layout->marks = {'0', '1'};
    BOOST_CHECK(firstPlayerIs({"o"}, game));
}

BOOST_AUTO_TEST_CASE(the_moves_that_a_trial_is_held_against) {
    BOOST_TEST(ttt::comparableMoves(wonWith("XXX/OO./.../X wins!").followed()) == 5U);
    BOOST_TEST(ttt::comparableMoves(wonWith("Hmm").followed()) == 4U);
    ttt::Game samePlayer = Recording(FULL_TIE).followed();
    samePlayer.observed.end = End::SamePlayer;
    BOOST_TEST(ttt::comparableMoves(samePlayer) == 3U);
}

BOOST_AUTO_TEST_CASE(a_trial_must_have_the_boards_prompts_and_result_of_the_clean_game) {
    const ttt::Game clean = wonWith("XXX/OO./.../X wins!").followed();
    const auto deviationWith = [&](std::size_t move, const std::string& screen) {
        Recording trial = wonWith("XXX/OO./.../X wins!").after(move, screen);
        trial.refusingAfter(1, "Taken/Move?");
        return ttt::firstDeviation(trial.record, clean, trial.dialect);
    };
    BOOST_CHECK(!deviationWith(2, "X../O../.../Good/Move?"));
    BOOST_CHECK(deviationWith(2, "X../.O./.../Move?") == 2U);
    BOOST_CHECK(deviationWith(2, "X../O../.../Again?") == 2U);
    BOOST_CHECK(deviationWith(5, "XXX/OO./.../Draw") == 5U);
}

BOOST_AUTO_TEST_SUITE_END()
