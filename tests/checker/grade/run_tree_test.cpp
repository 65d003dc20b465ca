// The tree of runs starts a program only when it must, and only as often as it may.
#include "checker/support/in_process.hpp"
#include "support/checks.hpp"

#include <iostream>

namespace {

/// It echoes each line. With `tells`, it also says which start this is.
struct Echo {
    bool tells = false;
    std::size_t starts = 0;
    InProcessGame game = [this](std::istream& in, std::ostream& out, std::size_t start) {
        for (std::string line; getline(in, line);) {
            out << line << (tells ? std::to_string(start) : "");
        }
    };
    ttt::Supervisor supervisor;
    ttt::Runs runs{supervisor, [this](unsigned) { return startInProcess(game, starts++); }};

    std::string replyTo(const ttt::Lines& lines, ttt::Stage stage = ttt::Stage::Search) {
        return runs.type(stage, lines).exchanges.back().reply;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(run_tree, Echo)

BOOST_AUTO_TEST_CASE(a_run_and_its_beginnings_cost_one_start) {
    BOOST_TEST(replyTo({"a", "b"}) == "b");
    BOOST_TEST(replyTo({"a", "b"}) == "b");
    BOOST_TEST(replyTo({"a"}) == "a");
    BOOST_TEST(starts == 1U);
    BOOST_TEST(replyTo({"a", "c"}) == "c");
    BOOST_TEST(replyTo({"a"}, ttt::Stage::Replays) == "a");
    BOOST_TEST(starts == 3U);
    BOOST_TEST(!runs.isErratic());
}

BOOST_AUTO_TEST_CASE(two_runs_that_differ_are_noticed_and_never_mixed) {
    tells = true;
    BOOST_TEST(replyTo({"a"}) == "a0");
    BOOST_TEST(replyTo({"a", "b"}) == "b1");
    BOOST_TEST(runs.isErratic());
    const ttt::Dialogue again = runs.type(ttt::Stage::Search, {"a", "b"});
    BOOST_TEST(again.replies(1, 2) == "a2\nb2");
}

BOOST_AUTO_TEST_CASE(a_spent_budget_stops_new_starts_of_its_own_stage) {
    const auto spendAll = [&] {
        for (int line = 0; line < 400; ++line) {
            replyTo({std::to_string(line)});
        }
    };
    BOOST_CHECK_THROW(spendAll(), ttt::BudgetSpent);
    BOOST_TEST(replyTo({"0"}) == "0");
    BOOST_TEST(replyTo({"new"}, ttt::Stage::TakenCell) == "new");
}

BOOST_AUTO_TEST_SUITE_END()
