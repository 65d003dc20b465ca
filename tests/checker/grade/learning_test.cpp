// The guesses that order the search, and the bad entries that are planned once it has succeeded.
// A whole grading often finds its way without a guess, only later, so each is held here.
#include "base/text.hpp"
#include "grade/learn/answers.hpp"
#include "grade/learn/described.hpp"
#include "grade/learn/ways.hpp"
#include "grade/model/bad_entries.hpp"
#include "grade/model/suite.hpp"
#include "support/checks.hpp"

namespace {

bool isAmongWays(std::string_view screen, const std::string& lowest, const std::string& separator) {
    return std::ranges::any_of(ttt::waysAt(screen, ""), [&](const ttt::Way& way) {
        return way.convention.lowest == lowest && way.convention.separator == separator;
    });
}

/// Each entry after the number of moves that come before it, as in `0:4 1:99999`.
std::string scheduleOf(ttt::BadEntryKind kind, const ttt::Convention& convention) {
    ttt::Lines entries;
    for (const ttt::BadEntry& bad : ttt::badEntries(kind, ttt::probeGames()[0], convention)) {
        entries.push_back(std::to_string(bad.move) + ':' + ttt::joined(bad.fields, ","));
    }
    return ttt::joined(entries, " ");
}

} // namespace

BOOST_AUTO_TEST_SUITE(learning)

BOOST_AUTO_TEST_CASE(the_words_of_a_prompt_choose_the_first_answer) {
    const std::pair<std::string, std::string> prompts[] = {
        {"Choice:", "1"},
        {"Your name:", "Ann"},
        {"Un nombre de 1 a 9 :", "1"},
        {"1. Player vs computer\n2. Player vs player\nChoice:", "2"},
        {"How many players?", "2"},
        {"Show the rules (y/n)?", "n"},
        {"Show the rules, yes or no?", "no"},
        {"X or O?", "X"},
        {"Your symbol:", "X"},
        {"Enter the first player:", "X"},
        {"Which player is first, 1 or 2?", "1"},
        {"Board size:", "3"},
        {"Press any key", ""},
        {"Against a player or the computer?", "player"},
        {"Player 1:", "Ann"},
        {"1. Rules\n2. Go\nPlayer 1:", "1"},
        {"Type 'go' when ready:", "go"},
        {"Scrivi «salta» oppure «leggi»:", "salta"},
        {"Pronti a giocare? Certo / Mai :", "Certo"},
        {"Your move (row/column):", "1"},
    };
    for (const auto& [prompt, answer] : prompts) {
        BOOST_TEST_CONTEXT(prompt) {
            BOOST_TEST(ttt::likelyAnswers(prompt, {}, ttt::Opponent::Person).front() == answer);
        }
    }
}

BOOST_AUTO_TEST_CASE(answers_depend_on_the_opponent_and_on_what_was_typed) {
    const auto first = [](std::string_view prompt, const ttt::Lines& typed) {
        return ttt::likelyAnswers(prompt, typed, ttt::Opponent::Computer).front();
    };
    BOOST_TEST(first("1. Player vs player\n2. Player vs computer\nChoice:", {}) == "2");
    BOOST_TEST(first("How many players?", {}) == "1");
    BOOST_TEST(first("Against a player or the computer?", {}) == "computer");
    BOOST_TEST(first("Your name:", {"Ann"}) == "Bob");
    BOOST_TEST(first("Your symbol:", {"X"}) == "O");
    BOOST_TEST(first("Your symbol:", {"x"}) == "O");
}

BOOST_AUTO_TEST_CASE(a_question_about_a_mark_is_never_answered_with_y) {
    const auto mayGetY = [](std::string_view prompt) {
        return ttt::isOneOf("y", ttt::likelyAnswers(prompt, {}, ttt::Opponent::Person));
    };
    BOOST_TEST(!mayGetY("X or O:"));
    BOOST_TEST(!mayGetY("Your symbol:\n> "));
    BOOST_TEST(mayGetY("Keep your symbol (y/n)?"));
    BOOST_TEST(mayGetY("You are X, and I am O.\nReady?"));

    // After a cell, the question may be in words that we do not know.
    const std::vector<ttt::Way> ways = ttt::waysAt("Row:", "");
    const auto firstWith = [&](const ttt::Answers& answers) {
        return std::ranges::find(ways, std::optional(answers), &ttt::Way::confirmation);
    };
    BOOST_TEST((firstWith({"X", "O"}) < firstWith({"y", "y"})));
}

BOOST_AUTO_TEST_CASE(what_the_screen_offers_is_tried_sooner_or_later) {
    const ttt::Lines answers =
        ttt::likelyAnswers("Type 'go' or [S] to start\nChoice:", {}, ttt::Opponent::Person);
    BOOST_TEST(ttt::isOneOf("go", answers));
    BOOST_TEST(ttt::isOneOf("S", answers));
}

BOOST_AUTO_TEST_CASE(a_board_suggests_a_move_unless_something_else_is_asked) {
    const std::string board = "1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9\n";
    BOOST_TEST(ttt::seemsToAskForMove("Pick a cell:"));
    BOOST_TEST(ttt::seemsToAskForMove(board + "Where to?"));
    BOOST_TEST(ttt::seemsToAskForMove(board + "Un nombre de 1 a 9 :"));
    BOOST_TEST(!ttt::seemsToAskForMove("Where to?"));
    for (const char* other : {"Your name:", "X or O?", "Ready (y/n)?", "1. Rules\n2. Go\nWell?"}) {
        BOOST_CHECK_MESSAGE(!ttt::seemsToAskForMove(board + other), other);
    }
}

BOOST_AUTO_TEST_CASE(a_prompt_or_its_key_describes_the_convention) {
    const std::pair<std::string, std::string> screens[] = {
        {"Pick a cell from 1 to 9:", "cell"},
        {"Pick a cell (0-8):", "cell-0"},
        {"Row (1, 2 or 3):", "row-col"},
        {"Row (0-2):", "row-col-0"},
        {"0 | 1 | 2\n--+---+--\n3 | 4 | 5\n--+---+--\n6 | 7 | 8\nYour move:", "cell-0"},
        {"0 | 1 | 2\n3 | 4 | 5\n6 | 7 | 8\nPick a cell:", "cell-0"},
        {"1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9\nRow:", "none"},
        {"Pick a cell (1-3):", "none"},
        {"Level (1-9):", "none"},
    };
    for (const auto& [screen, name] : screens) {
        const std::optional<ttt::Convention> described = ttt::describedConvention(screen);
        BOOST_CHECK_MESSAGE((described ? described->name() : "none") == name, screen);
    }
}

BOOST_AUTO_TEST_CASE(letters_are_tried_only_where_they_are_shown_or_as_in_chess) {
    BOOST_TEST(isAmongWays("Pick a cell:", "a1", ""));
    BOOST_TEST(!isAmongWays("Pick a cell:", "a1", "\n"));
    BOOST_TEST(isAmongWays("Row (a, b or c):", "a1", "\n"));
    BOOST_TEST(isAmongWays("Cell, from a to i:", "a", "\n"));
    const std::vector<ttt::Convention> keys = ttt::conventionsOfKeys("q w e\na s d\nz x c\n");
    BOOST_REQUIRE(keys.size() == 1U);
    BOOST_TEST(keys[0].cellName(ttt::CENTRE) == "s");
}

BOOST_AUTO_TEST_CASE(bad_values_come_on_the_first_move_and_then_for_each_player) {
    using enum ttt::BadEntryKind;
    BOOST_TEST(scheduleOf(OffBoard, {.lowest = "1"}) ==
               "0:10 0:0 1:10 1:99999 2:0 2:99999999 3:0 4:10");
    BOOST_TEST(scheduleOf(OffBoard, {.lowest = "11"}) ==
               "0:4,1 0:0,1 0:2,4 0:2,0 1:4,2 1:99999,2 2:0,3 2:99999999,3 3:0,1 4:4,3 4:1,99999 "
               "5:2,4 5:2,0 5:2,99999999 6:3,4 6:3,0");
    BOOST_TEST(scheduleOf(OffBoard, {.lowest = "a"}) == "0:j 1:j 4:j");
    BOOST_TEST(scheduleOf(NotANumber, {.lowest = "11", .separator = " "}) ==
               "0:z,1 0:2,z 1:z,2 4:z,3 5:2,z 6:3,z 0:z");
    BOOST_TEST(scheduleOf(Taken, {.lowest = "1"}) == "1:4 2:2 3:9 4:7 5:3 6:6 7:8 8:5 2:4 3:2");
}

BOOST_AUTO_TEST_SUITE_END()
