// A series of games: seats, the score, and undo against the computer.
#include "game/match.hpp"
#include "support/checks.hpp"

namespace {

void playCells(ttt::Match& match, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
        BOOST_REQUIRE(match.play(ttt::Cell::fromIndex(number - 1)) == ttt::MoveResult::Played);
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(match)

BOOST_AUTO_TEST_CASE(a_win_goes_to_the_seat_that_holds_the_mark) {
    ttt::Match series({.alternate = true}, {});
    playCells(series, {1, 4, 2, 5, 3});
    series.newGame();
    BOOST_TEST(series.seatOf(ttt::Mark::X) == 1U);
    playCells(series, {1, 4, 2, 5, 3});
    BOOST_TEST(series.score().wins[0] == 1U);
    BOOST_TEST(series.score().wins[1] == 1U);
}

BOOST_AUTO_TEST_CASE(a_reopened_or_abandoned_game_does_not_count) {
    ttt::Match series({.alternate = true}, {});
    playCells(series, {1, 2, 3, 5, 4, 6, 8, 7, 9});
    BOOST_TEST(series.score().draws == 1U);
    BOOST_TEST(series.undo());
    series.newGame();
    BOOST_TEST(series.score().draws == 0U);
    BOOST_TEST(series.seatOf(ttt::Mark::X) == 0U);
}

BOOST_AUTO_TEST_CASE(undo_goes_back_to_a_persons_turn) {
    ttt::Match series({.computerPlaysX = true}, {});
    series.playComputersMove();
    BOOST_TEST(!series.undo());
    series.play(series.game().legalMoves()[0]);
    BOOST_TEST(series.isComputersTurn());
    series.playComputersMove();
    BOOST_TEST(series.undo());
    BOOST_TEST(series.game().moves().size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
