// The grader never accuses a correct program, and passes nothing that it has not seen.
#include "checker/support/in_process.hpp"
#include "support/checks.hpp"

BOOST_AUTO_TEST_SUITE(variety)

BOOST_AUTO_TEST_CASE(correct_programs_pass_in_every_style) {
    const std::pair<std::string, std::string> programs[] = {
        {"", "row-col"},
        {"from-0 packed numbered no-winner", "row-col-0"},
        {"col-first tabbed one-at-a-time all-winners", "col-row"},
        {"col-first from-0 labelled lower-zero", "col-row-0"},
        {"cell play-again scoreboard", "cell"},
        {"cell from-0 lower-zero silent-refusal", "cell-0"},
        {"cell keypad uneven", "cell-from-bottom"},
        {"one-line blank stars", "row-col"},
        {"lettered stray-byte name-below", "row-col-lettered"},
        {"menu names pick-mark play-again consoles", "row-col"},
        {"press-enter o-first enter-after-refusal", "row-col"},
        {"banner restarts result-first", "row-col"},
        {"color anonymous", "row-col"},
        {"cell spanish", "cell"},
        {"finnish restarts", "row-col"},
        {"emoji numbered", "row-col"},
        {"enter-after-move result-first no-final-board", "row-col"},
        {"calls-dead-tie play-again", "row-col"},
        {"calls-dead-tie restarts", "row-col"},
        {"commentary score-first", "row-col"},
        {"coin", "row-col"},
        {"large", "row-col"},
        {"names pieces one-line from-0 labelled", "row-col-0"},
        {"asks-mark one-at-a-time", "row-col"},
        {"cell confirms press-enter", "cell"},
        {"signs numbered tally almost-tie", "row-col"},
        {"fills-last loses", "row-col"},
        {"cell small-mark numbered number-and-mark", "cell"},
        {"score-only play-again", "row-col"},
        {"cell pauses names", "cell"},
        {"lettered hangs-on-enter", "row-col-lettered"},
        {"cell zero-width", "cell"},
        {"emoji blank", "row-col"},
        {"seat-starts numbered", "row-col"},
        {"asks-number numbered cell", "cell"},
        {"sized numbered", "row-col"},
        {"article names", "row-col"},
        {"echoes-mark", "row-col"},
        {"small-x-turns from-0 no-final-board", "row-col-0"},
        {"statistics", "row-col"},
        {"result-first no-final-board restarts", "row-col"},
        {"side-text", "row-col"},
        {"pick-opponent names cell", "cell"},
    };
    for (const auto& [traits, convention] : programs) {
        const Examined result = examineInProcess(chameleonWith(traits));
        BOOST_CHECK_MESSAGE(result.problems().empty(), traits << ": " << result.problems());
        BOOST_CHECK_MESSAGE(result.dialect.value_or(ttt::Dialect()).convention.name() == convention,
                            traits);
    }
}

BOOST_AUTO_TEST_CASE(unclear_evidence_is_unknown) {
    const std::pair<std::string, std::string> programs[] = {
        {"listed", "board-shown:unknown"},
        {"finnish swaps-winner", "winner-named:unknown"},
        {"score-only swaps-winner", "winner-named:unknown"},
        {"large strokes", "board-shown:unknown"},
        {"crossed-names", "winner-named:unknown"},
        {"big-letters", "winner-named:unknown"}};
    for (const auto& [traits, problems] : programs) {
        BOOST_CHECK_MESSAGE(examineInProcess(chameleonWith(traits)).problems() == problems, traits);
    }
    BOOST_TEST(!examineInProcess(chameleonWith("cell reads-twice")).dialect);
    BOOST_TEST(!examineInProcess(chameleonWith("from-0"), {.convention = "row-col"}).dialect);
}

BOOST_AUTO_TEST_CASE(a_failure_that_does_not_repeat_is_unknown) {
    const Examined result =
        examineInProcess([](std::istream& in, std::ostream& out, std::size_t start) {
            chameleonWith(start == 30 ? "no-first-board" : "")(in, out, start);
        });
    BOOST_TEST(result.problems() == "board-shown:unknown");
    BOOST_TEST(holds(result.check("board-shown").message, "not when that game is played again"));
}

BOOST_AUTO_TEST_CASE(a_game_against_the_computer_is_recognised_soon) {
    for (const char* traits :
         {"computer", "computer cell names pick-mark", "computer one-line from-0 menu"}) {
        const Examined result = examineInProcess(chameleonWith(traits));
        BOOST_TEST(holds(result.check("wins").message, "against the computer"));
        BOOST_TEST(result.starts <= 100U);
    }
}

BOOST_AUTO_TEST_CASE(the_advice_that_it_gives_does_help) {
    BOOST_TEST(holds(examineInProcess(chameleonWith("password")).check("wins").advice, "--before"));
    BOOST_TEST(examineInProcess(chameleonWith("password"), {.before = {"CS 101"}}).problems() ==
               "");
}

BOOST_AUTO_TEST_CASE(before_is_not_advised_once_a_move_is_asked_for) {
    const Examined result = examineInProcess(chameleonWith("from-0"), {.convention = "row-col"});
    BOOST_TEST(result.check("wins").advice == "Without --convention, more ways are tried.");
}

BOOST_AUTO_TEST_CASE(no_program_is_started_more_than_400_times) {
    for (const char* traits : {"password", "no-board names checks-once pauses enter-after-refusal",
                               "listed menu loses-turn misses-diagonal swaps-winner never-ties"}) {
        BOOST_CHECK_MESSAGE(examineInProcess(chameleonWith(traits)).starts <= 400U, traits);
    }
}

BOOST_AUTO_TEST_CASE(habits_are_notes) {
    BOOST_TEST(
        ttt::joined(examineInProcess(chameleonWith("o-first play-again calls-dead-tie")).notes,
                    "; ") == "O moves first; waits after the game, as if to play again; calls a "
                             "tie once nobody can win");
    BOOST_TEST(examineInProcess(chameleonWith("tie-at-eight")).notes.empty());
}

BOOST_AUTO_TEST_CASE(a_hang_is_not_waited_for_in_every_game) {
    int hangs = 0;
    const Examined result =
        examineInProcess([&](std::istream& in, std::ostream& out, std::size_t start) {
            ++hangs;
            try {
                chameleonWith("hangs-when-full")(in, out, start);
                --hangs;
            } catch (const ttt::Ending&) {
                --hangs;
            }
        });
    BOOST_TEST(result.problems() == "ties:fail");
    BOOST_TEST(hangs == 2); // One game, and its second chance.
}

BOOST_AUTO_TEST_SUITE_END()
