// `record`, and the lock-step talk beneath it.
#include "process/conversation.hpp"
#include "support/checks.hpp"
#include "support/live.hpp"

#include <future>

using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(record, Shell)

BOOST_AUTO_TEST_CASE(each_answer_lands_on_its_own_prompt) {
    write("ask.py", "print('Hello,', input('Name: '))\n");
    // On a terminal it echoes, as Node's readline does.
    write("echo.sh", "printf 'Name: '; read n; [ -t 0 ] && printf '%s\\r\\n' $n; echo Hello, $n\n");
    const std::string cases[][3] = {
        {"sh echo.sh", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        {"bash -c 'read -p Name: n; echo $n'", "Ann\n", "terminal\n| Name:{Ann}\n| Ann\n"},
        {"unruly add", "2\n3\n", "| First: {2}\n| Second: {3}\n| Sum: 5\n"},
        {"sh -c 'unruly add; exit 3'", "2\r\n3", "| First: {2}\n| Second: {3}\n| Sum: 5\nexit 3\n"},
        {"unruly poll", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        {"python3 ask.py", "Ann\n", "| Name: {Ann}\n| Hello, Ann\n"},
        {"python3 -c 'print(input(\"Menu\\nPick: \"))'", "1\n", "| Menu\n| Pick: {1}\n| 1\n"},
        // An error before a prompt stays an error, though the prompt has two lines.
        {"python3 -c 'import os; os.write(2, b\"Oh\\n\"); input(\"A B C\\nD: \")'", "1\n",
         "terminal\n| D: {1}\n! Oh\n! A B C\n"},
        // Each head reads ahead and keeps the rest, as a new Scanner for each prompt does in Java.
        {"sh -c 'printf A:; head -n1; printf B:; head -n1'", "1\n2\n",
         "terminal\n| A:{1}\n| 1\n| B:{2}\n| 2\n"},
        {"cat", "\x03\x04\x16\x7F\0\n"s,
         "| {\\x03\\x04\\x16\\x7F\\x00}\n| \\x03\\x04\\x16\\x7F\\x00\n"},
        {"wc -c", std::string(9999, 'x') + '\n', "| {" + std::string(9999, 'x') + "}\n| 10000\n"},
    };
    // Each waits for the clock, so they are all recorded at once.
    std::vector<std::future<ShellResult>> results;
    for (const auto& [program, input, transcript] : cases) {
        const std::string name = std::to_string(results.size());
        results.push_back(std::async(std::launch::async, &Shell::run, this,
                                     "tictactoe record " + name + " -- " + program, input));
    }
    for (std::size_t index = 0; index < results.size(); ++index) {
        BOOST_TEST_CONTEXT(cases[index][0]) {
            BOOST_REQUIRE(results[index].get().status == 0);
            BOOST_TEST(read(std::to_string(index)) == cases[index][2]);
        }
    }
}

BOOST_AUTO_TEST_CASE(ctrl_c_saves_nothing_and_says_how_to_end) {
    Live recording("exec tictactoe record " + path("t") + " -- unruly add", Live::Over::Terminal);
    recording.until("First: ");
    recording.send("\x03");
    BOOST_TEST(recording.finish() == 128 + SIGINT);
    BOOST_TEST(holds(recording.rest, "was not written"));
    BOOST_TEST(holds(recording.rest, "Ctrl-D"));
    BOOST_TEST(!exists("t"));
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
