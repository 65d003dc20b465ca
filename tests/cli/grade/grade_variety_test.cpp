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
    for (const auto& [traits, convention] : myShareOf(programs)) {
        BOOST_TEST_CONTEXT(traits) {
            BOOST_TEST(grade("--no-sandbox -- chameleon " + traits) == 0);
            BOOST_TEST(problems() == "");
            BOOST_TEST(each(".convention") == convention);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
