// Hints, and the move that lost a game, in a player's words.
#include "play/advice.hpp"
#include "support/checks.hpp"

namespace {

ttt::TicTacToe gameAfter(std::string_view digits) {
    ttt::TicTacToe game;
    for (const char digit : digits) {
        BOOST_REQUIRE(game.play(ttt::Cell::fromIndex(digit - '1')) == ttt::MoveResult::Played);
    }
    return game;
}

} // namespace

BOOST_AUTO_TEST_SUITE(advice)

BOOST_AUTO_TEST_CASE(a_hint_gives_its_reason) {
    const std::pair<std::string_view, std::string_view> rows[] = {
        {"", "Play 5 to take the centre."},
        {"5", "Play 1 to keep the draw."},
        {"1425", "Play 3 to win."},
        {"152", "Play 3 to block X."},
        {"1259", "Play 4 to make two threats."},
        {"1593", "Play 7 to block O and make two threats."},
        {"12", "Play 4 to force a win."},
        {"159", "Play 2 to make a threat that X must block."},
        {"254", "Play 1 to keep X from making two threats."},
        {"125", "The game is lost against best play. Play 9 to block X."},
    };
    ttt::Solver solver;
    for (const auto& [moves, words] : rows) {
        const ttt::TicTacToe game = gameAfter(moves);
        BOOST_TEST(ttt::hintInWords(ttt::hintFor(game, solver), game.currentPlayer()) == words);
    }
}

BOOST_AUTO_TEST_CASE(the_last_mistake_of_the_loser_is_named) {
    ttt::Solver solver;
    BOOST_TEST(ttt::losingMoveInWords(gameAfter("15243"), solver) ==
               "Move 4 lost it: O played 4 instead of 3.");
    BOOST_TEST(ttt::losingMoveInWords(gameAfter("1259437"), solver) ==
               "Move 2 lost it: O played 2 instead of 5.");
    BOOST_TEST(ttt::losingMoveInWords(gameAfter("123546879"), solver) == "");
}

BOOST_AUTO_TEST_SUITE_END()
