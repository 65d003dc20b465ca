// The grader on real processes.
#include "checker/support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(grade_limits, Grading)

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

BOOST_AUTO_TEST_SUITE_END()
