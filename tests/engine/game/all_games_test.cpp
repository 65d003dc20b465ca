// Every game and every board, against the referee.
#include "game/position.hpp"
#include "play/session.hpp"
#include "support/checks.hpp"
#include "support/referee.hpp"

#include <map>

namespace {

std::string drawing(const referee::Board& board) {
    std::string text = "       Columns\n       1 2 3\n";
    for (std::size_t row = 0; row < 3; ++row) {
        text +=
            "Row " + std::to_string(row + 1) +
            std::string{':', ' ', board[row * 3], ' ', board[row * 3 + 1], ' ', board[row * 3 + 2],
                        '\n'};
    }
    return text;
}

std::string expectedDialogue(const std::vector<int>& moves) {
    referee::Board board = referee::EMPTY_BOARD;
    std::string text = drawing(board);
    for (const int cell : moves) {
        const char mark = referee::toMove(board);
        board = referee::after(board, cell);
        text += std::string("Player ") + mark + "'s turn.\nEnter a row and column to place an " +
                mark + ".\nRow: Column: " + drawing(board);
    }
    const char result = referee::result(board);
    if (result == 'T') {
        return text + "Game Over... it's a TIE.\n";
    }
    return text + (result == 'X' ? "Player 1 (X) WINS!!!!!\n" : "Player 2 (O) WINS!!!!!\n");
}

std::string entriesOf(const std::vector<int>& moves) {
    std::string line;
    for (const int cell : moves) {
        line += referee::rowAndColumn(cell) + ' ';
    }
    return line + '\n';
}

} // namespace

BOOST_AUTO_TEST_SUITE(all_games)

BOOST_AUTO_TEST_CASE(every_game_goes_through_the_dialogue) {
    std::string input;
    referee::forEachGame([&](const auto& moves, const auto&) { input += entriesOf(moves); });
    // One reader for all, which also shows that no game takes an entry too many.
    ttt::EntryReader entries(ttt::stringSource(input), "games");
    std::string printed;
    ttt::Output out([&](std::string_view bytes) { printed += bytes; });
    const ttt::PlayOptions options;
    std::map<char, int> results;
    referee::forEachGame([&](const std::vector<int>& moves, const referee::Board& end) {
        printed.clear();
        const bool finished = ttt::Session({entries, out, out}, options).run();
        out.flush();
        if (!finished || printed != expectedDialogue(moves)) {
            BOOST_FAIL(entriesOf(moves) << printed);
        }
        ++results[referee::result(end)];
    });
    BOOST_TEST(results['X'] == 131184);
    BOOST_TEST(results['O'] == 77904);
    BOOST_TEST(results['T'] == 46080);
}

BOOST_AUTO_TEST_CASE(every_game_goes_through_batch) {
    std::string input;
    std::string expected;
    referee::forEachGame([&](const std::vector<int>& moves, const referee::Board& end) {
        input += entriesOf(moves);
        expected += referee::stateLine(end) + '\n';
    });
    const ShellResult result = Shell().run("tictactoe --batch", input);
    BOOST_TEST(result.status == 0);
    BOOST_TEST((result.out == expected));
}

BOOST_AUTO_TEST_CASE(exactly_the_reachable_boards_are_positions) {
    const std::set<referee::Board> reachable = referee::allPositions();
    BOOST_TEST(reachable.size() == 5478U);
    for (int code = 0; code < 19683; ++code) {
        referee::Board board;
        for (int rest = code; board.size() < 9; rest /= 3) {
            board += "*XO"[rest % 3];
        }
        const ttt::ParsedPosition parsed = ttt::parsePosition(board);
        BOOST_REQUIRE_MESSAGE(parsed.error.empty() == reachable.contains(board), board);
        if (parsed.error.empty()) {
            BOOST_REQUIRE_EQUAL(ttt::StateLine(parsed.game).text(), referee::stateLine(board));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_board_may_be_spelled_in_several_ways) {
    for (const char* text : {"*X*/**O/X**", ".x...ox..", "-X-/__o/x.*"}) {
        BOOST_TEST(ttt::StateLine(ttt::parsePosition(text).game).text() == "*X*/**O/X** o-to-move");
    }
    for (const char* text : {"", "********", "**********", "**/****/***", "/***/***/***",
                             "***/***/***/", "***//***/***", "0********"}) {
        BOOST_CHECK_MESSAGE(!ttt::parsePosition(text).error.empty(), text);
    }
}

BOOST_AUTO_TEST_SUITE_END()
