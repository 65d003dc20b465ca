// The machine protocol: against the referee, against GNU Go, and under abuse.
#include "support/checks.hpp"
#include "support/live.hpp"
#include "support/referee.hpp"

#include <map>

using namespace std::string_literals;

namespace {

std::string expectedReplies(const referee::Board& board) {
    const std::string outcomes[] = {"loss", "tie", "win"};
    std::vector<std::string> analysis;
    std::vector<std::string> vertices;
    for (const int cell : referee::legalMoves(board)) {
        const auto [outcome, length] = referee::valueOfMove(board, cell);
        analysis.push_back(referee::rowAndColumn(cell) + ' ' + outcomes[outcome + 1] + ' ' +
                           std::to_string(length));
        vertices.push_back({"ABC"[cell % 3], "321"[cell / 3]});
    }
    const std::map<char, std::string> scores = {
        {'X', "= B+1"}, {'O', "= W+1"}, {'T', "= 0"}, {'-', "? cannot score"}};
    const std::string state = "= " + referee::stateLine(board) + "\n\n";
    return state + state + "= " + ttt::joined(analysis, "\n") +
           "\n\n= " + ttt::joined(vertices, " ") + "\n\n" + scores.at(referee::result(board)) +
           "\n\n";
}

std::string repliesOfGnugo(const std::string& commands) {
    const std::string gnugo = findTool({"gnugo"}).value_or("gnugo");
    return Shell().output("timeout 60 '" + gnugo + "' --mode gtp | head -c 9999", commands);
}

using boost::unit_test::precondition;

} // namespace

BOOST_FIXTURE_TEST_SUITE(gtp, Shell)

BOOST_AUTO_TEST_CASE(every_position_agrees_with_the_referee) {
    const std::set<referee::Board> positions = referee::allPositions();
    std::string commands;
    for (const referee::Board& board : positions) {
        commands += "ttt-position " + board +
                    "\nttt-state\nttt-analyze\ngogui-rules_legal_moves\nfinal_score\n";
    }
    const std::string all = output("tictactoe gtp", commands);
    std::string_view replies = all;
    for (const referee::Board& board : positions) {
        const std::string expected = expectedReplies(board);
        BOOST_REQUIRE_EQUAL(replies.substr(0, expected.size()), expected);
        replies.remove_prefix(expected.size());
    }
    BOOST_TEST(replies == "");
}

BOOST_AUTO_TEST_CASE(framing_is_that_of_gnugo, *precondition(hasTool("gnugo"))) {
    for (const char* commands :
         {"protocol_version\n7 protocol_version\n8 clear_board\n",
          "# note\nprotocol_version # note\n", "\n \n\t\nprotocol_version\n\n",
          "3\tknown_command\tplay\n", "protocol_version\r\n\r\n4 undo\r\n",
          "nonsense\n5 nonsense 1 2\nPROTOCOL_VERSION\n",
          "  proto\x01"
          "col_version  \n",
          "protocol_version", "quit\nprotocol_version\n"}) {
        const std::string reference = repliesOfGnugo(commands);
        BOOST_REQUIRE(!reference.empty());
        BOOST_TEST(output("tictactoe gtp", commands) == reference);
    }
}

BOOST_AUTO_TEST_CASE(the_history_and_the_seed_are_those_of_gnugo, *precondition(hasTool("gnugo"))) {
    const std::string commands =
        "boardsize 3\nmove_history\nplay b a1\nplay w a3\nplay b b1\nplay w b3\nplay b c1\n"
        "play w pass\nplay w pass\nmove_history\nset_random_seed -5\nset_random_seed x\n";
    const std::string ours = output("tictactoe gtp", commands);
    BOOST_TEST(holds(ours, "= white PASS\nwhite PASS\nblack C1\nwhite B3\n"));
    BOOST_TEST(ours == repliesOfGnugo(commands));
}

BOOST_AUTO_TEST_CASE(the_seed_can_be_set_by_a_command_or_an_option) {
    const std::string game = "ttt-genmove easy\nttt-genmove easy\nttt-genmove easy\n";
    BOOST_TEST(output("tictactoe gtp", "set_random_seed 7\n" + game) ==
               "= \n\n" + output("tictactoe gtp --seed 7", game));
}

BOOST_AUTO_TEST_CASE(junk_and_long_lines_keep_replies_in_step) {
    const std::string longest = "name" + std::string((1 << 20) - 4, ' ');
    BOOST_TEST(output("tictactoe gtp", "\xFF\xFE\0\x80\n"s + longest + '\n' + longest + " \n" +
                                           std::string(5 << 20, 'x') + "\n9 name\n" + longest +
                                           ' ') ==
               "? unknown command\n\n= tictactoe\n\n? line too long\n\n? line too long\n\n"
               "=9 tictactoe\n\n? line too long\n\n");
}

BOOST_AUTO_TEST_CASE(each_reply_is_flushed_and_a_closed_stdout_ends_it) {
    Live engine("exec tictactoe gtp", Live::Over::Pipes);
    engine.send("1 play b b2\n2 ttt-");
    BOOST_TEST(engine.until("\n\n") == "=1 \n\n");
    engine.send("state\n");
    BOOST_TEST(engine.until("\n\n") == "=2 ***/*X*/*** o-to-move\n\n");
    engine.closeOutput();
    BOOST_TEST(engine.finish() == 0); // With its input still open.
}

BOOST_AUTO_TEST_CASE(every_command_is_known_documented_and_in_a_transcript) {
    const std::string listed = output("tictactoe gtp", "list_commands\n").substr(2);
    const std::string manual = read(setting("ROOT") + "/man/tictactoe-gtp.7");
    const std::string golden = output("cat \"$ROOT\"/transcripts/gtp/*");
    BOOST_TEST(ttt::splitWords(listed).size() == 32U);
    for (const std::string_view word : ttt::splitWords(listed)) {
        const std::string name(word);
        BOOST_TEST(output("tictactoe gtp", "known_command " + name) == "= true\n\n");
        BOOST_CHECK_MESSAGE(ttt::contains(manual, "Ic " + name), name);
        BOOST_CHECK_MESSAGE(ttt::contains(golden, '{' + name), name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
