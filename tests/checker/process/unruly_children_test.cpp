// Children that misbehave cost only their own case, and leave nothing behind.
#include "support/checks.hpp"

using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(unruly_children, Shell)

BOOST_AUTO_TEST_CASE(a_signal_leaves_nothing_behind) {
    write("t.transcript", "| ok\n");
    write("child.sh", "setsid \"$1\" hang & mkdir -p a/b; chmod 0 a; exec \"$1\" hang\n");
    run("mkdir tmp; cp \"$(command -v unruly)\" .");
    for (const std::string command : {"replay t.transcript", "record made", "grade --no-sandbox"}) {
        for (const auto& [name, status] : {std::pair{"INT"s, "130\n"}, {"TERM", "143\n"}}) {
            BOOST_TEST(output("set -m; TMPDIR=tmp tictactoe >/dev/null " + command +
                              " --timeout 600 -- sh child.sh $PWD/unruly &\n"
                              "until [ \"$(pgrep -cf \"^$PWD/unruly\")\" = 2 ]; do "
                              "kill -0 $! || exit; sleep 0.01; done\n"
                              "kill -" +
                              name + " $!; wait $!; echo $?; pgrep -f \"^$PWD/unruly\"; ls tmp") ==
                       status);
        }
    }
    BOOST_TEST(!exists("made"));
}

BOOST_AUTO_TEST_SUITE_END()
