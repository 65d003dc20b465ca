// The grader on real processes.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(grade_limits, Grading)

BOOST_AUTO_TEST_CASE(the_report_depends_on_neither_the_jobs_nor_the_load) {
    const std::string program =
        " --timeout 0.5 -- chameleon misses-diagonal tie-first floods-on-letter sleeps";
    grade("--no-sandbox --jobs 1" + program);
    const std::string alone = read("report.json");
    BOOST_TEST(problems() == "wins:fail last-move-win:fail non-number:fail");
    BOOST_TEST(each(".notes[]") == "loops forever when input ends");
    run("rm report.json; taskset -cp \"$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')\" $$\n"
        "timeout 100 yes >/dev/null & tictactoe grade --format json --output report.json "
        "--no-sandbox --jobs 16" +
        program + "; kill $!");
    BOOST_TEST(read("report.json") == alone);
}

BOOST_AUTO_TEST_CASE(a_case_that_is_answered_slowly_passes) {
    write("slow.transcript", "args slow\n| {1}\n| 1\n| {2}\n| 2\n| {3}\n| 3\n| {4}\n| 4\n");
    write(
        "slow.sh",
        "[ \"$1\" ] || exit 0; for n in 1 2 3 4; do read a; read -t 0.2 <> <(:); echo $a; done\n");
    grade("--no-sandbox --timeout 0.5 --expect slow.transcript -- bash slow.sh");
    BOOST_TEST(field("slow", ".status") == "pass");
}

BOOST_AUTO_TEST_CASE(the_fixture_refuses_a_misspelt_trait) {
    BOOST_TEST(run("chameleon mises-diagonal").status == 2);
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
         {"-- true", "--convention cell -- cat", "-- unruly add", "-- unruly flood",
          "-- unruly crash", "--timeout 0.3 -- unruly hang"}) {
        BOOST_TEST_CONTEXT(program) {
            BOOST_TEST(grade("--no-sandbox " + program) == 1);
            BOOST_TEST(each(".verdict") == "unknown");
            BOOST_TEST(each(R"(.checks[] | select(.status == "pass") | .id)") == "compiles");
        }
    }
}

BOOST_AUTO_TEST_CASE(the_model_answer_is_started_at_most_120_times) {
    write("counted", "#!/bin/sh\necho >>" + path("starts") + "\nexec model_answer\n");
    run("chmod +x counted");
    BOOST_TEST(grade("--no-sandbox -- ./counted") == 0);
    BOOST_TEST(read("starts").size() <= 120U);
}

BOOST_AUTO_TEST_SUITE_END()
