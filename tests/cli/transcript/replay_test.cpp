// `replay`: that it can fail, what it says then, and --update.
#include "support/checks.hpp"

using ttt::replaced;

namespace {

struct Replaying : Shell {
    ShellResult replay(const std::string& arguments) const {
        return run("tictactoe replay $ENGINE_LIMITS " + arguments);
    }

    std::string sample = read(setting("ROOT") + "/transcripts/assignment/sample.transcript");
    std::string sampleInput = replaced("1 2 1 2 4 2 3 3 1 2 1 2 2 1 3 3 2 ", " ", "\n");
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay, Replaying)

BOOST_AUTO_TEST_CASE(one_change_fails_and_is_placed) {
    const std::pair<std::string, std::string> changes[] = {
        {replaced(sample, "Invalid Row!", "Invalid Row?"), "t.transcript:22: stdout differs"},
        {replaced(sample, "Invalid Row!", "Invalid Row?"),
         " Row: {4}\n  -Invalid Row?\n  +Invalid Row!\n   Row: {2}\n"},
        {sample + "exit 1\n", "t.transcript:76: the exit status is 0, not 1"},
        {replaced(sample, "| Player 1 (X) WINS!!!!!\n", ""), "t.transcript:74: stdout goes on"},
        {sample + "| Bye\n", "t.transcript:76: stdout ends too soon"},
        {sample + "! warning\n", "t.transcript:76: stderr is empty"},
    };
    for (const auto& [text, report] : changes) {
        write("t.transcript", text);
        const ShellResult result = replay("t.transcript");
        BOOST_TEST(result.status == 1);
        BOOST_TEST(holds(result.out, report));
        BOOST_TEST(result.out.ends_with("\n0 passed, 1 failed\n"));
    }
}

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

BOOST_AUTO_TEST_CASE(a_teachers_files_work_as_they_are) {
    const std::string piped = output("tictactoe", sampleInput);
    write("cases/a.in", sampleInput);
    write("cases/a.out", piped);
    write("cases/deep/b.in", asUtf16(replaced(sampleInput, "\n", "\r\n")));
    write("cases/deep/b.expected", "\xEF\xBB\xBF" + replaced(piped, "\n", "\r\n"));
    write("cases/c.in", sampleInput);
    write("cases/c.screen",
          ttt::joined(ttt::splitWords(output("tictactoe --echo", sampleInput)), " "));
    write("cases/lonely.in", "1\n");
    const ShellResult result = replay("cases -- model_answer");
    BOOST_TEST(result.out == "3 passed, 0 failed\n");
    BOOST_TEST(holds(result.err, "cases/lonely.in"));

    write("cases/c.screen", replaced(read("cases/c.screen"), "Invalid", "Bad"));
    BOOST_TEST(holds(replay("cases/c.screen").out, " Row: {4}\n  -Bad Row!\n  +Invalid Row!\n"));
    BOOST_TEST(replay("--update cases/c.screen").status == 0);
    BOOST_TEST(read("cases/c.screen") == output("tictactoe --echo", sampleInput));
}

BOOST_AUTO_TEST_CASE(entries_stand_where_the_program_read_them) {
    write("ask.sh",
          "printf 'Which line? '; read a; printf 'Which file? '; read b; echo got $a $b\n");
    write("t.transcript", "| Row: {1}\n| Column: {2}\n| got 1 2\n");
    BOOST_TEST(
        holds(replay("t.transcript -- sh ask.sh").out, "+Which line? {1}\n  +Which file? {2}\n"));
    write("p.in", "1\n2\n");
    write("p.out", "Which line? Which file? got 2 1\n");
    BOOST_TEST(
        holds(replay("p.in -- sh ask.sh").out, " Which file? {2}\n  -got 2 1\n  +got 1 2\n"));
    BOOST_TEST(holds(replay("t.transcript --ignore-trailing-space -- echo Row:Column:got 1 2").out,
                     "-Row: {1}"));
    BOOST_TEST(replay("p.in --output p.out").status == 2);
}

BOOST_AUTO_TEST_CASE(missing_digits_in_a_screen_are_not_taken_for_entries) {
    write("s.in", sampleInput);
    write("s.screen", ttt::joined(ttt::splitWords(output("tictactoe --echo", sampleInput)), " "));
    BOOST_TEST(replay("s.in -- sh -c 'tictactoe --echo'").status == 0);
    BOOST_TEST(replay("s.in -- sh -c 'tictactoe --echo | sed 2s/1.2//'").status == 1);
    const std::string report = replay("s.in -- sh -c 'model_answer | sed /1.2.3/d'").out;
    BOOST_TEST(holds(report, "-1 2 3 Row 1: * * *\n"));
    BOOST_TEST(holds(report, " Column: {2}\n"));
}

BOOST_AUTO_TEST_CASE(a_bad_file_fails_alone_with_exit_2) {
    write("cases/a.transcript", "| fine\nRow: 1\n");
    write("cases/b.transcript", sample);
    write("cases/c.transcript", "# Nothing.\n| {1}\n");
    run("truncate -s 17M cases/d.transcript");
    const ShellResult result = replay("cases");
    BOOST_TEST(result.status == 2);
    BOOST_TEST(result.out.ends_with("1 passed, 3 failed\n"));
    for (const char* cause : {"cases/a.transcript:2: ", "no output at all", "16 MiB"}) {
        BOOST_TEST(holds(result.err, cause));
    }
}

BOOST_AUTO_TEST_CASE(finding_nothing_is_exit_2) {
    BOOST_TEST(replay(".").status == 2);
    BOOST_TEST(replay("missing").status == 2);
    BOOST_TEST(replay("").status == 2);
}

BOOST_AUTO_TEST_CASE(args_cannot_reach_files_or_programs) {
    write("secret", "1 1\n");
    for (const std::string& args :
         {"record " + path("made"), std::string("grade -- true"), path("secret"),
          "play --echo " + path("secret"), "--echo -- " + path("secret")}) {
        write("t.transcript", "args " + args + "\n| x\n");
        const ShellResult result = replay("t.transcript");
        BOOST_TEST(result.status == 2, args);
        BOOST_TEST(holds(result.err, "t.transcript:1: "));
    }
    BOOST_TEST(!exists("made"));
}

BOOST_AUTO_TEST_CASE(each_case_gets_a_fresh_folder_and_absolute_paths) {
    write("game.sh", "ls; touch left-behind; echo \"$TERM $1\"\n");
    write("a.transcript", "args \"a  b\"\n| dumb a  b\n");
    write("b.transcript", "args $HOME\n| dumb $HOME\n");
    BOOST_TEST(run("TERM=xterm tictactoe replay . -- sh game.sh").out == "2 passed, 0 failed\n");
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
    BOOST_TEST(result.out == "updated stale.transcript\n2 passed, 0 failed\n");
    BOOST_TEST((read("stale.transcript") == asUtf16(replaced(kept, "\n", "\r\n"))));
    BOOST_TEST(output("stat -c %i fine.transcript; stat -c %a stale.transcript; ls -A") ==
               before + "640\nfine.transcript\nstale.transcript\n");
}

BOOST_AUTO_TEST_CASE(update_never_blesses_a_broken_run_or_leaves_half_a_file) {
    write("t.transcript", "| old\n");
    for (const std::string program :
         {"unruly ok-then-crash", "unruly flood", "true", "/usr/bin/python3 -c 'print(1); 1/0'"}) {
        const ShellResult result = replay("--update t.transcript -- " + program);
        BOOST_TEST(result.status == 1);
        BOOST_TEST(holds(result.out, "Not updated"));
    }
    BOOST_TEST(run("ulimit -f 1; tictactoe replay --update t.transcript -- seq 9999").status == 2);
    BOOST_TEST(output("ls -A; cat t.transcript") == "t.transcript\n| old\n");
}

BOOST_AUTO_TEST_CASE(terminal_fails_a_prompt_that_comes_after_its_read) {
    write("late.sh", "read n; printf 'Name: '; echo Hi $n\n");
    write("ask.py", "print('Hi', input('Name: '))\n");
    write("t.transcript", "| Name: {Ann}\n| Hi Ann\n");
    write("s.in", "Ann\n");
    write("s.screen", "Name: Ann Hi Ann");
    for (const std::string file : {"t.transcript", "s.in"}) {
        BOOST_TEST(replay(file + " -- sh late.sh").status == 0);
        BOOST_TEST(replay(file + " --terminal -- /usr/bin/python3 ask.py").status == 0);
        BOOST_TEST(holds(replay(file + " --terminal -- sh late.sh").out,
                         ":1: the program waits for an entry before"));
    }
    write("t.transcript", "terminal\n" + read("t.transcript"));
    BOOST_TEST(holds(replay("t.transcript -- sh late.sh").out,
                     "-Name: {Ann}\n  -Hi Ann\n  +{Ann}\n  +Name: Hi Ann\n"));
}

BOOST_AUTO_TEST_CASE(wildcards_are_left_out_of_a_diff_and_kept_by_update) {
    write("t.transcript", "| Process \\*\n| \\...\n| old\n! \\...\n");
    const std::string rest =
        " t.transcript -- sh -c 'echo Process $$; seq 5; echo new; echo $$ >&2'";
    BOOST_TEST(holds(replay(rest).out, "   Process \\*\n   \\...\n  -old\n  +new\n"));
    BOOST_TEST(replay("--update" + rest).status == 0);
    BOOST_TEST(read("t.transcript") == "| Process \\*\n| \\...\n| new\n! \\...\n");
}

BOOST_AUTO_TEST_CASE(a_file_of_format_1_means_what_it_did) {
    const std::string file = setting("ROOT") + "/tests/data/format-1.transcript -- sh -c ";
    const std::string rest =
        R"( read n; printf "\\\\...\nterminal\n{$n} \n"; echo "$0" >&2; exit 3')";
    BOOST_TEST(replay(file + R"('printf "\\\\* ";)" + rest).status == 0);
    BOOST_TEST(replay(file + R"('printf "any ";)" + rest).status == 1);
}

BOOST_AUTO_TEST_CASE(a_screen_may_show_stderr_and_a_foreign_encoding_is_named) {
    write("t.in", "9\n");
    const std::string rest = R"(t.in -- sh -c 'printf "Café: "; read r; echo Too big >&2')";
    for (const char* screen : {"Café: 9\nToo big\n", "Café: 9\n"}) {
        write("t.screen", screen);
        BOOST_TEST(replay(rest).status == 0);
    }
    write("t.screen", "Caf\xE9: 9\n");
    BOOST_TEST(holds(replay(rest).out, "t.screen:1: this file is not UTF-8"));
}

BOOST_AUTO_TEST_CASE(a_failure_shows_its_evidence) {
    const std::string padding(50000, '.');
    const std::string cases[][3] = {
        {"7\n", "unruly crash", "Input, one to a line: 90210\n"},
        {padding + "right\n", "echo " + padding + "wrong", "......wrong\n"},
        {"7\n", "/usr/bin/python3 -c 'raise KeyError(5)'", "not caught: KeyError: 5\n"},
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

BOOST_AUTO_TEST_SUITE_END()
