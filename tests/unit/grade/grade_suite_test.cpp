// The generated games cover what they claim to, by the referee's count.
#include "grade/model/suite.hpp"
#include "support/checks.hpp"
#include "support/referee.hpp"

namespace {

std::set<referee::Board> positionsIn(const ttt::Series& series) {
    std::set<referee::Board> positions = {referee::EMPTY_BOARD};
    for (const ttt::TicTacToe& game : series) {
        referee::Board board = referee::EMPTY_BOARD;
        for (const ttt::Cell cell : game.moves()) {
            BOOST_REQUIRE(ttt::isOneOf(cell.index(), referee::legalMoves(board)));
            board = referee::after(board, cell.index());
            positions.insert(board);
        }
        BOOST_REQUIRE(referee::result(board) != '-');
    }
    return positions;
}

/// The ways in which `mark` holds exactly three cells, in positions with this result.
std::size_t triples(const std::set<referee::Board>& positions, char mark, char result) {
    std::set<std::string> found;
    for (const referee::Board& board : positions) {
        if (std::ranges::count(board, mark) == 3 && referee::result(board) == result) {
            found.insert(ttt::replaced(board, mark == 'X' ? "O" : "X", "*"));
        }
    }
    return found.size();
}

} // namespace

BOOST_AUTO_TEST_SUITE(grade_suite)

BOOST_AUTO_TEST_CASE(the_default_suite_has_every_line_tie_and_near_miss) {
    const ttt::Suite suite = ttt::makeSuite(false);
    for (const char mark : {'X', 'O'}) {
        BOOST_TEST(triples(positionsIn(suite.wins), mark, mark) == 8U);
        BOOST_TEST(triples(positionsIn(suite.triples), mark, '-') == 84U - 8U);
    }
    const auto fullBoards = [](const ttt::Series& series, char result) {
        return std::ranges::count_if(positionsIn(series), [&](const referee::Board& board) {
            return !ttt::contains(board, "*") && referee::result(board) == result;
        });
    };
    BOOST_TEST(fullBoards(suite.ties, 'T') == 16);
    BOOST_TEST(fullBoards(suite.lateWins, 'X') == 9);
    BOOST_TEST(fullBoards(ttt::probeGames(), 'T') == 2);
}

BOOST_AUTO_TEST_CASE(the_thorough_suite_visits_every_position) {
    const ttt::Series games = ttt::makeSuite(true).positions;
    BOOST_TEST((positionsIn(games) == referee::allPositions()));
    BOOST_TEST(games.size() <= 1700U);
}

BOOST_AUTO_TEST_SUITE_END()
