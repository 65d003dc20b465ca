// What the grader notes, and what it leaves unknown.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(grade_limits, Grading)

BOOST_AUTO_TEST_CASE(a_hang_is_not_waited_for_in_every_game) {
    write("counted", "#!/bin/sh\necho >>" + path("starts") + "\nexec chameleon \"$@\"\n");
    const auto startsOf = [&](const std::string& traits) {
        write("starts", "");
        run("chmod +x counted");
        grade("--no-sandbox --jobs 1 --timeout 1 -- ./counted " + traits);
        return read("starts").size();
    };
    const std::size_t usual = startsOf("");
    BOOST_TEST(startsOf("hangs-when-full") + 15 <= usual);
    BOOST_TEST(field("ties", ".status") == "fail");
    BOOST_TEST(holds(field("ties", ".message"), "timed out"));
    BOOST_TEST(field("wins", ".status") == "pass");
}

BOOST_AUTO_TEST_CASE(the_report_does_not_depend_on_the_jobs) {
    const std::string program = " -- chameleon misses-diagonal tie-first floods-on-letter";
    grade("--no-sandbox --jobs 1" + program);
    const std::string alone = read("report.json");
    grade("--no-sandbox --jobs 16" + program);
    BOOST_TEST(read("report.json") == alone);
}

BOOST_AUTO_TEST_CASE(the_fixture_refuses_a_misspelt_trait) {
    BOOST_TEST(run("chameleon mises-diagonal").status == 2);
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
