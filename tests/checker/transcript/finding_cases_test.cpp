// `replay` on test suites as graders keep them.
#include "support/checks.hpp"

BOOST_FIXTURE_TEST_SUITE(finding_cases, Shell)

BOOST_AUTO_TEST_CASE(an_input_finds_its_answer_by_one_rule) {
    const std::pair<std::string, std::string> layouts[] = {
        {"input1.txt", "output1.txt"},
        {"input.txt", "EXPECTED.TXT"},
        {"one/input", "one/output"},
        {"tc1-in.txt", "tc1-out.txt"},
        {"01.in", "01.res"},
        {"input/a.in", "output/a.out"},
        {"inputs/7", "expected/7"},
        {"testInput.txt", "testAnswer.txt"},
        {"a_input.txt", "a_expected_output.txt"},
        {"sign_in.in", "sign_in.out"},
        {"time_out.in", "time_out.ans"},
        {"Input/input00.txt", "Output/output00.txt"}};
    for (const auto& [input, answer] : layouts) {
        run("rm -rf t");
        write("t/" + input, "5\n");
        write("t/" + answer, "5\n");
        for (const std::string& operand : {std::string(), input, answer}) {
            const ShellResult result = run("tictactoe replay t/" + operand + " -- cat");
            BOOST_CHECK_MESSAGE(result.out + result.err == "1 passed, 0 failed\n",
                                input << " as " << operand << ": " << result.err);
        }
        BOOST_TEST(run("tictactoe replay t -- echo 6").status == 1);
    }
}

BOOST_AUTO_TEST_SUITE_END()
