// The grader never accuses a correct program, and passes nothing that it has not seen.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(grade_variety, Grading)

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
        {"color sleeps anonymous", "row-col"},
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
    };
    for (const auto& [traits, convention] : programs) {
        BOOST_TEST_CONTEXT(traits) {
            BOOST_TEST(grade("--no-sandbox -- chameleon " + traits) == 0);
            BOOST_TEST(problems() == "");
            BOOST_TEST(each(".convention") == convention);
        }
    }
}

BOOST_AUTO_TEST_CASE(habits_are_notes) {
    grade("--no-sandbox -- chameleon o-first play-again calls-dead-tie");
    BOOST_TEST(each(".notes[]") == "O moves first\nwaits after the game, as if to play again\n"
                                   "calls a tie once nobody can win");
    grade("--no-sandbox -- chameleon floods-on-letter");
    BOOST_TEST(each(".notes[]") == "loops forever when input ends");
}

BOOST_AUTO_TEST_CASE(the_engine_passes_as_a_black_box) {
    for (const std::string style : {"assignment", "grid", "match"}) {
        grade("--no-sandbox $ENGINE_LIMITS -- tictactoe --style " + style);
        BOOST_TEST(problems() == "", style << ": " << problems());
    }
}

BOOST_AUTO_TEST_CASE(the_model_answer_gets_full_marks) {
    BOOST_TEST(grade("--no-sandbox --thorough \"$ROOT/tests/submissions/model_answer.cpp\"") == 0);
    BOOST_TEST(each(".score, .max_score") == "100\n100");
    BOOST_TEST(field("wording", ".status") == "pass");
}

BOOST_AUTO_TEST_CASE(other_programs_pass_nothing_but_compiles) {
    for (const std::string program :
         {"-- true", "-- cat", "--convention cell -- cat", "-- unruly add", "-- unruly flood",
          "-- unruly crash", "--timeout 0.3 -- unruly hang"}) {
        BOOST_TEST_CONTEXT(program) {
            BOOST_TEST(grade("--no-sandbox " + program) == 1);
            BOOST_TEST(each(".verdict") == "unknown");
            BOOST_TEST(each(R"(.checks[] | select(.status == "pass") | .id)") == "compiles");
        }
    }
}

BOOST_AUTO_TEST_CASE(unclear_evidence_is_unknown) {
    grade("--no-sandbox -- chameleon same-ending");
    BOOST_TEST(problems() ==
               "wins:unknown last-move-win:unknown ties:unknown winner-named:unknown");
    BOOST_TEST(holds(field("wins", ".message"), "--expect"));

    grade("--no-sandbox -- chameleon cell reads-twice");
    BOOST_TEST(each(".verdict") == "unknown");

    grade("--no-sandbox -- chameleon listed");
    BOOST_TEST(problems() == "board-shown:unknown");

    for (const std::string traits : {"finnish swaps-winner", "score-only swaps-winner"}) {
        grade("--no-sandbox -- chameleon " + traits);
        BOOST_TEST(problems() == "winner-named:unknown");
    }
}

BOOST_AUTO_TEST_CASE(the_option_that_it_names_does_help) {
    grade("--no-sandbox -- chameleon password");
    BOOST_TEST(holds(field("wins", ".message"), "--before"));
    BOOST_TEST(grade("--no-sandbox --before 'CS 101' --convention row-col -- chameleon password") ==
               0);
}

BOOST_AUTO_TEST_CASE(a_wrong_convention_accuses_nobody) {
    grade("--no-sandbox --convention row-col -- chameleon from-0");
    BOOST_TEST(each(".verdict") == "unknown");
}

BOOST_AUTO_TEST_SUITE_END()
