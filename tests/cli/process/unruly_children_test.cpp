// Children that misbehave cost only their own case, and leave nothing behind.
#include "support/checks.hpp"

using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(unruly_children, Shell)

BOOST_AUTO_TEST_CASE(each_failure_is_named_while_the_others_go_on) {
    const std::pair<std::string, std::string> causes[] = {
        {"crash", "crashed with SIGSEGV"},
        {"drip", "timed out"},
        {"eat", "ran out of memory"},
        {"flood", "flooded stdout"},
        {"flood-stderr", "flooded stderr"},
        {"hang", "timed out"},
        {"ok-then-crash", "crashed with SIGABRT"}};
    for (const auto& [way, cause] : causes) {
        write(way + ".transcript", "args " + way + "\n| ok\n");
    }
    write("ok.transcript", "| ok\n");
    const ShellResult result =
        run("tictactoe replay --timeout 0.5 --max-memory 32 --jobs 4 . -- unruly");
    BOOST_TEST(result.status == 1);
    for (const auto& [way, cause] : causes) {
        BOOST_TEST(holds(result.out, way + ".transcript:2: the program " + cause));
    }
    BOOST_TEST(result.out.ends_with("1 passed, 7 failed\n"));
    BOOST_TEST(result.out.size() < 4000U);
}

BOOST_AUTO_TEST_CASE(large_and_odd_input_simply_works) {
    const std::string input = std::string(900000, 'x') + "\xFF\0\n"s;
    write("echoed/big.in", input);
    write("echoed/big.out", input);
    write("unread/big.in", input);
    write("unread/big.out", "ok\n");
    BOOST_TEST(output("tictactoe replay echoed -- cat") == "1 passed, 0 failed\n");
    BOOST_TEST(output("tictactoe replay unread -- unruly ok") == "1 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(grandchildren_neither_delay_nor_outlive_the_run) {
    write("a.transcript", "args grandchild\n| ok\n");
    write("b.transcript", "args daemon\n| ok\n");
    BOOST_TEST(
        output("mkdir tmp; cp \"$(command -v unruly)\" .\n"
               "TMPDIR=tmp tictactoe replay . -- ./unruly; pgrep -f \"^$PWD/unruly\"; ls tmp") ==
        "2 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(children_of_the_calling_shell_are_spared) {
    write("a.transcript", "| ok\n");
    BOOST_TEST(output("(exec tictactoe replay . -- unruly ok > >(tac)) | cat") ==
               "1 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(a_signal_leaves_nothing_behind) {
    write("t.transcript", "| ok\n");
    write("child.sh", "setsid \"$1\" hang & mkdir -p a/b; chmod 0 a; exec \"$1\" hang\n");
    run("mkdir tmp; cp \"$(command -v unruly)\" .");
    for (const std::string command : {"replay t.transcript", "record made", "grade --no-sandbox"}) {
        for (const auto& [name, status] : {std::pair{"INT"s, "130\n"}, {"TERM", "143\n"}}) {
            BOOST_TEST(
                output("set -m; TMPDIR=tmp tictactoe >/dev/null " + command +
                       " --timeout 600 -- sh child.sh unruly &\n"
                       "until [ \"$(pgrep -cf \"^$PWD/unruly\")\" = 2 ]; do sleep 0.01; done\n"
                       "kill -" +
                       name + " $!; wait $!; echo $?; pgrep -f \"^$PWD/unruly\"; ls tmp") ==
                status);
        }
    }
    BOOST_TEST(!exists("made"));
}

BOOST_AUTO_TEST_CASE(a_program_that_cannot_start_is_one_error) {
    write("a.transcript", "| ok\n");
    write("b.transcript", "| ok\n");
    write("garbage", "not a program");
    run("chmod +x garbage");
    for (const std::string program : {"./missing", "./a.transcript", "./garbage"}) {
        const ShellResult result = run("tictactoe replay . -- " + program);
        BOOST_TEST(result.status == 2);
        BOOST_TEST(result.out == "");
        BOOST_TEST(result.err.starts_with("tictactoe: cannot start "));
        BOOST_TEST(ttt::splitLines(result.err).size() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(a_daemon_is_gone_before_the_next_case) {
    write("a.transcript", "args daemon\n| ok\n| 1\n");
    write("b.transcript", "args ok\n| ok\n| 0\n");
    write("count.sh", "\"$1\" \"$2\"; pgrep -cf \"^$1\"; true\n");
    BOOST_TEST(
        output(
            "cp \"$(command -v unruly)\" .; tictactoe replay --jobs 1 . -- sh count.sh unruly") ==
        "2 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(a_time_out_counts_only_if_it_repeats) {
    write("t.transcript", "| ok\n");
    write("once.sh", "mkdir " + path("seen") + " 2>/dev/null && exec unruly hang; echo ok\n");
    for (const std::string way : {"", "--terminal"}) {
        BOOST_TEST(run("rm -rf seen; tictactoe replay --timeout 0.3 t.transcript " + way +
                       " -- sh once.sh")
                       .status == 0);
    }
}

BOOST_AUTO_TEST_CASE(time_spent_stopped_is_not_the_programs) {
    write("t.transcript", "| ok\n");
    write("stops.sh", "echo >>" + path("starts") +
                          "; (sleep 1.5; kill -CONT $PPID $$) & kill -STOP $PPID $$; echo ok\n");
    BOOST_TEST(run("tictactoe replay --timeout 1 t.transcript -- sh stops.sh").status == 0);
    BOOST_TEST(read("starts") == "\n");
}

BOOST_AUTO_TEST_CASE(root_can_run_a_program_as_another_user,
                     *boost::unit_test::precondition(isRoot)) {
    write("t.transcript", "| nobody\n");
    BOOST_TEST(
        run("tictactoe replay --user nobody t.transcript -- sh -c 'touch made && id -un'").status ==
        0);
    BOOST_TEST(run("tictactoe replay --user no-such-user t.transcript -- true").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
