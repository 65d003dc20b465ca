// The computer's levels, against the referee's minimax.
#include "game/computer.hpp"
#include "game/position.hpp"
#include "game/review.hpp"
#include "support/checks.hpp"
#include "support/referee.hpp"

#include <map>

using ttt::Level;

namespace {

struct Fixture {
    std::set<int> candidates(const referee::Board& board, Level level) {
        std::set<int> cells;
        for (const ttt::Cell cell : computer.candidates(ttt::parsePosition(board).game, level)) {
            cells.insert(cell.index());
        }
        return cells;
    }

    /// The results of every game in which `side` makes any move that the level might.
    void collectResults(const referee::Board& board, char side, Level level,
                        std::set<char>& results) {
        if (referee::result(board) != '-') {
            results.insert(referee::result(board));
        }
        for (const int cell : referee::legalMoves(board)) {
            if (referee::toMove(board) != side || candidates(board, level).contains(cell)) {
                collectResults(referee::after(board, cell), side, level, results);
            }
        }
    }

    ttt::Computer computer{1};
};

std::set<int> completing(const referee::Board& board, char mark) {
    std::set<int> cells;
    for (const int cell : referee::legalMoves(board)) {
        referee::Board next = board;
        next[static_cast<std::size_t>(cell)] = mark;
        if (referee::result(next) == mark) {
            cells.insert(cell);
        }
    }
    return cells;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(computer, Fixture)

BOOST_AUTO_TEST_CASE(perfect_never_loses) {
    for (const char side : {'X', 'O'}) {
        std::set<char> results;
        collectResults(referee::EMPTY_BOARD, side, Level::Perfect, results);
        BOOST_TEST((results == std::set{side, 'T'}));
    }
}

BOOST_AUTO_TEST_CASE(perfect_keeps_the_best_outcome_and_wins_soonest) {
    for (const referee::Board& board : referee::allPositions()) {
        std::map<std::pair<int, int>, std::set<int>> byMerit;
        for (const int cell : referee::legalMoves(board)) {
            const auto [outcome, length] = referee::valueOfMove(board, cell);
            byMerit[{outcome, -outcome * length}].insert(cell);
        }
        const std::set<int> best = byMerit.empty() ? std::set<int>() : byMerit.rbegin()->second;
        BOOST_REQUIRE_MESSAGE(candidates(board, Level::Perfect) == best, board);
    }
}

BOOST_AUTO_TEST_CASE(medium_wins_or_else_blocks_and_easy_does_anything) {
    for (const referee::Board& board : referee::allPositions()) {
        const std::vector<int> legal = referee::legalMoves(board);
        const std::set<int> any(legal.begin(), legal.end());
        std::set<int> wanted = completing(board, referee::toMove(board));
        if (wanted.empty()) {
            wanted = completing(board, referee::toMove(board) == 'X' ? 'O' : 'X');
        }
        BOOST_REQUIRE_MESSAGE(candidates(board, Level::Medium) == (wanted.empty() ? any : wanted),
                              board);
        BOOST_REQUIRE_MESSAGE(candidates(board, Level::Easy) == any, board);
    }
}

BOOST_AUTO_TEST_CASE(the_review_of_every_finished_position_agrees_with_minimax) {
    std::map<referee::Board, std::vector<int>> games;
    referee::forEachGame([&](const auto& moves, const auto& end) { games.emplace(end, moves); });
    BOOST_TEST(games.size() == 958U);
    std::map<referee::Board, std::map<int, int>> outcomes;
    for (const referee::Board& board : referee::allPositions()) {
        for (const int cell : referee::legalMoves(board)) {
            outcomes[board][cell] = referee::valueOfMove(board, cell).first;
        }
    }
    for (const auto& [end, moves] : games) {
        ttt::TicTacToe game;
        std::ranges::for_each(moves, [&](int cell) { game.play(ttt::Cell::fromIndex(cell)); });
        const auto review = ttt::reviewGame(game, computer.solver());
        BOOST_REQUIRE(review.size() == moves.size());
        referee::Board board = referee::EMPTY_BOARD;
        for (const ttt::ReviewedMove& move : review) {
            std::map<int, std::set<int>> byOutcome;
            for (const auto& [cell, outcome] : outcomes[board]) {
                byOutcome[outcome].insert(cell);
            }
            std::set<int> keepers;
            std::ranges::for_each(move.keepers, [&](auto cell) { keepers.insert(cell.index()); });
            BOOST_REQUIRE(static_cast<int>(move.before) == byOutcome.rbegin()->first);
            BOOST_REQUIRE(static_cast<int>(move.after) == outcomes[board].at(move.cell.index()));
            BOOST_REQUIRE(keepers == byOutcome.rbegin()->second);
            board = referee::after(board, move.cell.index());
        }
        BOOST_REQUIRE(board == end);
    }
}

BOOST_AUTO_TEST_CASE(medium_can_be_beaten) {
    std::set<char> results;
    collectResults(referee::EMPTY_BOARD, 'O', Level::Medium, results);
    BOOST_TEST(results.contains('X'));
}

BOOST_AUTO_TEST_CASE(it_varies_among_equal_moves) {
    std::set<int> openings;
    for (int game = 0; game < 200; ++game) {
        openings.insert(computer.chooseMove({}, Level::Perfect).index());
    }
    BOOST_TEST(openings.size() == 9U);
}

BOOST_AUTO_TEST_CASE(the_seed_decides_the_games) {
    const auto games = [](const std::string& options) {
        return Shell().output("tictactoe --style grid --computer both --level easy " + options,
                              "y y y y y");
    };
    BOOST_TEST(games("--seed 7") == games("--seed 7"));
    BOOST_TEST(games("--seed 7") != games("--seed 8"));
    BOOST_TEST(games("") != games(""));
}

BOOST_AUTO_TEST_SUITE_END()
