// `record`, and the lock-step talk beneath it.
#include "process/conversation.hpp"
#include "support/checks.hpp"

using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(record, Shell)

BOOST_AUTO_TEST_CASE(each_answer_lands_on_its_own_prompt) {
    write("ask.py", "print('Hello,', input('Name: '))\n");
    // On a terminal it echoes, as Node's readline does.
    write("echo.sh", "printf 'Name: '; read n; [ -t 0 ] && printf '%s\\r\\n' $n; echo Hello, $n\n");
    const std::string cases[][3] = {
        {"sh echo.sh", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        {"bash -c 'read -p Name: n; echo $n'", "Ann\n", "| {Ann}\n| Ann\n"},
        {"unruly add", "2\n3\n", "| First: {2}\n| Second: {3}\n| Sum: 5\n"},
        {"sh -c 'unruly add; exit 3'", "2\r\n3", "| First: {2}\n| Second: {3}\n| Sum: 5\nexit 3\n"},
        {"unruly poll", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        {"/usr/bin/python3 ask.py", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        // Each head reads ahead and keeps the rest, as a new Scanner for each prompt does in Java.
        {"sh -c 'printf A:; head -n1; printf B:; head -n1'", "1\n2\n",
         "terminal\n| A:{1}\n| 1\n| B:{2}\n| 2\n"},
        {"cat", "\x03\x04\x16\x7F\0\n"s,
         "| {\\x03\\x04\\x16\\x7F\\x00}\n| \\x03\\x04\\x16\\x7F\\x00\n"},
        {"wc -c", std::string(9999, 'x') + '\n', "| {" + std::string(9999, 'x') + "}\n| 10000\n"},
    };
    for (const auto& [program, input, transcript] : cases) {
        BOOST_TEST_CONTEXT(program) {
            BOOST_REQUIRE(run("tictactoe record --force t -- " + program, input).status == 0);
            BOOST_TEST(read("t") == transcript);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_shows_the_dialogue_and_keeps_the_options) {
    const std::string input = "2\n2\nquit\n";
    const std::string shown = output("tictactoe record t $ENGINE_LIMITS --computer o", input);
    const std::string args = read("t").substr(5, read("t").find('\n') - 5);
    BOOST_TEST(args.starts_with("--computer o --seed "));
    BOOST_TEST(shown == output("tictactoe --echo " + args, input));

    run("tictactoe record g $ENGINE_LIMITS gtp --seed 1", "name\n");
    BOOST_TEST(read("g") == "args gtp --seed 1\n| {name}\n| = tictactoe\n|\n");
}

BOOST_AUTO_TEST_CASE(it_replaces_nothing_unasked) {
    write("t", "precious");
    const ShellResult result = run("tictactoe record t -- unruly ok");
    BOOST_TEST(result.status == 2);
    BOOST_TEST(holds(result.err, "--force"));
    BOOST_TEST(read("t") == "precious");
    BOOST_TEST(run("tictactoe record missing/t -- unruly ok").out == "");
}

BOOST_AUTO_TEST_CASE(it_writes_only_what_replays) {
    const std::pair<std::string, std::string> cases[] = {
        {"-- sh -c 'echo $$'", "differently"},
        {"-- unruly ok-then-crash", "SIGABRT"},
        {"-- unruly flood", "flooded"},
        {"--timeout 0.2 -- unruly hang", "timed out"},
        {"-- /usr/bin/python3 -c 'print(1); 1/0'", "uncaught exception"},
        {"-- true", "printed nothing"}};
    for (const auto& [program, cause] : cases) {
        const ShellResult result = run("tictactoe record t " + program);
        BOOST_TEST(result.status == 1);
        BOOST_TEST(holds(result.err, cause));
        BOOST_TEST(!exists("t"));
    }
}

BOOST_AUTO_TEST_CASE(a_slow_person_is_no_time_out) {
    BOOST_TEST(run("(sleep 2.5; echo slow) | tictactoe record t --timeout 2 -- cat").status == 0);
}

BOOST_AUTO_TEST_CASE(a_quiet_period_stands_in_for_the_syscall_files) {
    const ttt::Supervisor supervisor;
    ttt::Conversation talk(supervisor, ttt::resolveProgram({"sh", "-c", "unruly poll; true"}),
                           {.time = std::chrono::seconds(60)}, {.useSyscallFiles = false});
    BOOST_TEST(talk.listen().out == "Name: ");
    talk.type("Ann\n");
    const ttt::Reply last = talk.listen();
    BOOST_TEST(last.out == "Hello, Ann\n");
    BOOST_TEST(last.ending.value().exited());
}

BOOST_AUTO_TEST_SUITE_END()
