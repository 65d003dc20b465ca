// That a scenario can fail.
#include "support/checks.hpp"
#include "support/scenario.hpp"

BOOST_AUTO_TEST_SUITE(scenario_format)

BOOST_AUTO_TEST_CASE(output_and_status_must_match) {
    const ShellResult result{1, "one\n\ntwo\n", "oops"};
    const auto accepts = [&](const std::string& expected) {
        return Scenario("$ command\n" + expected).steps.at(0).accepts(result);
    };
    for (const char* right : {"one\n\ntwo\n! oops (no-eol)\n[1]\n\n# Next.\n", "...\n[1]",
                              "o...e\n...\n...two...\n...\n! ...\n[1]"}) {
        BOOST_CHECK_MESSAGE(accepts(right), right);
    }
    for (const char* wrong :
         {"...", "...\n[2]", "[1]", "one\ntwo\n...\n[1]", "one\n\ntwo\n[1]", "on\n...\n[1]",
          "o...n\n...\n[1]", "...\n! oops\n[1]", "...\n...oops...\n[1]"}) {
        BOOST_CHECK_MESSAGE(!accepts(wrong), wrong);
    }
}

BOOST_AUTO_TEST_CASE(a_file_without_a_command_is_refused) {
    for (const char* text : {"", "# Nothing.\nneeds root\n", "-- a --\n$ true\n", "x\n$ true\n"}) {
        BOOST_CHECK_THROW(Scenario{text}, std::runtime_error);
    }
}

BOOST_AUTO_TEST_SUITE_END()
