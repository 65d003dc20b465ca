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
            BOOST_TEST(result.out + result.err == "1 passed, 0 failed\n",
                       input << " as " << operand << ": " << result.err);
        }
        BOOST_TEST(run("tictactoe replay t -- echo 6").status == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_folder_of_plain_cases_means_just_those) {
    run("touch a.in a.out input1.txt output1.txt lone.in stray.out input.c output.c");
    const ShellResult result = run("tictactoe replay . -- true");
    BOOST_TEST(result.out == "1 passed, 0 failed\n");
    for (const char* name : {"input1.txt: skipped", "lone.in: skipped", "stray.out: skipped"}) {
        BOOST_TEST(holds(result.err, name));
    }
    BOOST_TEST(ttt::splitLines(result.err).size() == 3U);
    BOOST_TEST(run("tictactoe replay a.in -- echo noise").status == 1);
}

BOOST_AUTO_TEST_CASE(an_answer_outranks_an_out_unless_that_is_named) {
    run("touch t.in; echo right >t.ans; echo stale >t.out");
    const ShellResult result = run("tictactoe replay . -- echo stale");
    BOOST_TEST(result.status == 1);
    BOOST_TEST(holds(result.err, "t.ans is used, and not t.out"));
    BOOST_TEST(run("tictactoe replay t.out -- echo stale").status == 0);
    BOOST_TEST(run("tictactoe replay t.* -- echo right").status == 0);
}

BOOST_AUTO_TEST_CASE(a_bad_entry_fails_alone_and_links_are_followed_once) {
    run("mkdir c far; echo '| hi' | tee c/a.transcript >far/b.transcript; mkfifo c/f.transcript; "
        "ln -s l.transcript c/l.transcript; ln -s ../far c/link; ln -s . c/self; ln -s .. c/up");
    const ShellResult result = run("tictactoe replay c -- echo hi");
    BOOST_TEST(result.out.ends_with("2 passed, 2 failed\n"));
    BOOST_TEST(holds(result.err, "c/f.transcript: this is not a regular file"));
    BOOST_TEST(holds(result.err, "c/l.transcript: "));
    BOOST_TEST(run("tictactoe replay <(echo '| hi') -- echo hi").status == 0);
}

BOOST_AUTO_TEST_CASE(update_completes_lone_inputs_and_spares_programs) {
    run("mkdir -p c/input; echo 1 >c/input/x.txt; echo 2 >c/y.in; echo 3 >c/a.in; cp /bin/cat "
        "c/a.out");
    const ShellResult result = run("tictactoe replay --update c -- c/a.out");
    BOOST_TEST(read("c/output/x.txt") + read("c/y.out") == "1\n2\n");
    BOOST_TEST(holds(result.err, "c/a.out is a program"));
    BOOST_TEST(run("cmp /bin/cat c/a.out").status == 0);
}

BOOST_AUTO_TEST_CASE(long_output_that_is_expected_is_no_flood) {
    BOOST_TEST(run("touch t.in; seq 200000 >t.out; tictactoe replay t.in -- seq 200000").status ==
               0);
}

BOOST_AUTO_TEST_CASE(each_run_gets_its_own_copy_of_the_data_files) {
    run("mkdir -p data/deep; echo apple >data/deep/w; touch a.in b.in; echo apple | tee a.out "
        ">b.out");
    BOOST_TEST(
        run("tictactoe replay --files data ?.in -- sh -c 'cat deep/w; echo x >>deep/w'").status ==
        0);
    BOOST_TEST(read("data/deep/w") == "apple\n");
}

BOOST_AUTO_TEST_CASE(save_writes_three_files_and_replaces_only_its_own) {
    write("c/t.transcript", "| {5}\n| 6\n");
    run("tictactoe replay --save c/kept c -- echo 4");
    BOOST_TEST(output("tictactoe replay --save c/kept c -- cat").ends_with("0 passed, 1 failed\n"));
    BOOST_TEST(output("cd c/kept; cat t.in t.expected t.actual") == "5\n6\n5\n");
    write("c/kept/t.actual", "my notes");
    BOOST_TEST(run("tictactoe replay --save c/kept c -- cat").status == 2);
    BOOST_TEST(read("c/kept/t.actual") == "my notes");
}

BOOST_AUTO_TEST_CASE(anothers_cases_without_a_program_get_a_reminder) {
    run("echo 2 3 >t.in; echo Sum: 5 >t.out");
    BOOST_TEST(holds(run("tictactoe replay $ENGINE_LIMITS .").err, "add -- PROGRAM"));
    run("tictactoe <t.in >t.out; echo more >>t.out");
    BOOST_TEST(run("tictactoe replay $ENGINE_LIMITS .").err == "");
}

BOOST_AUTO_TEST_SUITE_END()
