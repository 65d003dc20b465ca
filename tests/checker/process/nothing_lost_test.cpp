// No slip of the user's and no signal costs a file or a finished row.
#include "checker/support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(nothing_lost, Grading)

BOOST_AUTO_TEST_CASE(no_command_overwrites_what_it_was_given) {
    write("class/s.c", "int main() {}\n");
    write("e.transcript", "| hi\n");
    write("p.sh", "echo hi\n");
    write("data/words", "apple\n");
    write("class/t/main.py", "open('words.txt')\n");
    write("class/t/words.txt", "mine\n");
    write("locked.transcript", "| old\n");
    const std::string sums = "find . -type f ! -name '.*' | sort | xargs cksum";
    const std::string before = output("chmod 444 locked.transcript; ln -s class/s.c link; " + sums);
    for (const std::string command :
         {"grade --no-sandbox --output class/s.c class/s.c",
          "grade --no-sandbox --output link class",
          "grade --no-sandbox --expect e.transcript --output e.transcript class",
          "grade --no-sandbox --output class/t/words.txt class",
          "grade --no-sandbox --output p.sh -- sh p.sh",
          "replay --output p.sh e.transcript -- sh p.sh",
          "replay --files data --output data/words e.transcript -- true",
          "replay --output locked.transcript e.transcript -- true",
          "replay --update locked.transcript -- echo new", "record --force p.sh -- sh p.sh",
          "record --force locked.transcript -- echo new"}) {
        BOOST_CHECK_MESSAGE(run("tictactoe " + command).status == 2, command);
        BOOST_CHECK_MESSAGE(output(sums) == before, command);
    }
}

BOOST_AUTO_TEST_SUITE_END()
