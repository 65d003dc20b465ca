// The generated games cover what they claim to, by the referee's count.
#include "grade/model/suite.hpp"
#include "support/checks.hpp"
#include "support/referee.hpp"

#include <map>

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

BOOST_AUTO_TEST_CASE(the_default_suite_has_every_win_tie_and_near_miss) {
    ttt::Series games = ttt::defaultSuite();
    std::ranges::copy(ttt::probeGames(), std::back_inserter(games));
    const std::set<referee::Board> positions = positionsIn(games);
    for (const char mark : {'X', 'O'}) {
        BOOST_TEST(triples(positions, mark, '-') == 84U - 8U);
    }
    BOOST_TEST(std::ranges::count(positions, 'T', referee::result) == 16);

    std::map<std::string, std::set<std::pair<const ttt::Line*, int>>> completions;
    std::set<std::size_t> lengths;
    int doubleWins = 0;
    for (const ttt::TicTacToe& game : games) {
        const ttt::Mark winner = game.winner().value_or(ttt::Mark::X);
        const auto lines = std::ranges::count_if(
            ttt::LINES, [&](auto& line) { return holdsLine(game.board(), line, winner); });
        doubleWins += lines == 2 ? 1 : 0;
        if (lines == 1) {
            lengths.insert(game.moves().size());
            completions[game.moves().size() == 9 ? "ninth" : std::string(1, symbol(winner))]
                .emplace(&ttt::winningLine(game), game.moves().back().index());
        }
    }
    for (const char* kind : {"X", "O", "ninth"}) {
        BOOST_CHECK_MESSAGE(completions[kind].size() == 8U * 3U,
                            kind << ": " << completions[kind].size());
    }
    BOOST_TEST((lengths == std::set<std::size_t>{5, 6, 7, 8, 9}));
    BOOST_TEST(doubleWins > 0);
    BOOST_TEST_MESSAGE("games: " << games.size());
}

BOOST_AUTO_TEST_CASE(the_thorough_suite_visits_every_position) {
    const ttt::Series games = ttt::coveringGames();
    BOOST_TEST((positionsIn(games) == referee::allPositions()));
    BOOST_TEST(games.size() <= 1700U);
}

BOOST_AUTO_TEST_SUITE_END()
