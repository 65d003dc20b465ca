// `replay`: that it can fail, what it says then, and --update.
#include "support/checks.hpp"

#include "support/live.hpp"

using ttt::replaced;

namespace {

struct Replaying : Shell {
    ShellResult replay(const std::string& arguments) const {
        return run("tictactoe replay $ENGINE_LIMITS " + arguments);
    }

    std::string sample = read(setting("ROOT") + "/transcripts/assignment/sample.transcript");
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay, Replaying)

BOOST_AUTO_TEST_CASE(invisible_causes_are_named_and_the_option_works) {
    write("t.transcript", "| Player O wins\n");
    const std::string cases[][3] = {
        {"Player O wins \\n", "trailing space", "--ignore-trailing-space"},
        {"Player O wins\\r\\n", "CRLF", "--ignore-trailing-space"},
        {"Player O wins", "newlines at the end", "--ignore-trailing-space"},
        {"Player\\tO\\nwins\\n", "white space", "--ignore-space-change"},
        {"Player Ow ins\\n", "joins or splits words", ""},
        {"player O wins\\n", "letter case", "--ignore-case"},
        {"Player 0 wins\\n", "zero for the letter O", ""},
        {"\\033[1mPlayer O wins\\n", "escape codes", ""},
    };
    for (const auto& [printed, cause, option] : cases) {
        const std::string rest = " t.transcript -- printf '" + printed + "'";
        const std::string report = replay(rest).out;
        BOOST_TEST(holds(report, cause));
        BOOST_TEST(holds(report, option.empty() ? cause + ".\n" : "; " + option + " would"));
        BOOST_TEST(replay(option + rest).status == (option.empty() ? 1 : 0));
    }
}

BOOST_AUTO_TEST_CASE(args_cannot_reach_files_or_programs) {
    write("secret", "1 1\n");
    for (const std::string& args :
         {"record " + path("made"), std::string("grade -- true"), path("secret"),
          "play --echo " + path("secret"), "--echo -- " + path("secret")}) {
        write("t.transcript", "args " + args + "\n| x\n");
        const ShellResult result = replay("t.transcript");
        BOOST_CHECK_MESSAGE(result.status == 2, args);
        BOOST_TEST(holds(result.err, "t.transcript:1: "));
    }
    BOOST_TEST(!exists("made"));
}

BOOST_AUTO_TEST_CASE(update_touches_only_what_changed) {
    std::string kept = replaced(sample, "| Invalid Row!\n", "\n# The refusal:\n| Invalid Row!\n");
    kept = replaced(kept, "Columns", "\\x43olumns");
    std::string stale = replaced(kept, "| Column: {", "| Which column?{") + "exit 4\n";
    stale = replaced(stale, "Invalid Row!", "No.");
    write("stale.transcript", asUtf16(replaced(stale, "\n", "\r\n")));
    write("fine.transcript", sample);
    const std::string before = output("chmod 640 stale.transcript; stat -c %i fine.transcript");

    const ShellResult result = replay("--update .");
    BOOST_TEST(result.out.starts_with("updated stale.transcript\n--- stale.transcript\n"));
    BOOST_TEST(holds(result.out, "\n # The refusal:\n-| No.\n+| Invalid Row!\n"));
    BOOST_TEST(result.out.ends_with("\n-exit 4\n2 passed, 0 failed\n"));
    BOOST_TEST((read("stale.transcript") == asUtf16(replaced(kept, "\n", "\r\n"))));
    BOOST_TEST(output("stat -c %i fine.transcript; stat -c %a stale.transcript; ls -A") ==
               before + "640\nfine.transcript\nstale.transcript\n");
}

BOOST_AUTO_TEST_CASE(a_failure_shows_its_evidence) {
    const std::string padding(50000, '.');
    const std::string cases[][3] = {
        {"7\n", "unruly crash", "Input, with Enter after each: 90210\n"},
        {padding + "right\n", "echo " + padding + "wrong", "......wrong\n"},
        {"7\n", "python3 -c 'raise KeyError(5)'", "not caught: KeyError: 5\n"},
        {"7\n", R"(sh -c 'printf "Exception in thread x Odd: why\n\tat A.main\n" >&2; exit 1')",
         "Odd: why\n"},
        {"Cat\n", "echo Сat", "U+0421 'С' where U+0043 'C' is expected"},
        {"0.3333\n", "echo 0.33333", "--tolerance 1e-4 would forgive it"}};
    write("t.in", "90210\n");
    for (const auto& [answer, program, evidence] : cases) {
        write("t.out", answer);
        BOOST_TEST(holds(replay("t.in -- " + program).out, evidence));
    }
    run("seq 100000 >t.out");
    BOOST_TEST(
        holds(replay("t.in -- sh -c 'seq 100000 | sed 70000d'").out, "@@ -69997,7 +69997,6 @@"));
}

BOOST_AUTO_TEST_CASE(replay_shows_colour_and_progress_on_a_terminal) {
    write("slow.transcript", "| expected\n");
    Live replay("exec tictactoe replay " + path("") + " -- sh -c 'sleep 0.2; echo actual'",
                Live::Over::Terminal);
    BOOST_TEST(replay.finish() == 1);
    BOOST_TEST(holds(replay.rest, "Replaying: 1 of 1"));
    BOOST_TEST(holds(replay.rest, "\x1B[32m+actual\x1B[0m"));
}

BOOST_AUTO_TEST_SUITE_END()
