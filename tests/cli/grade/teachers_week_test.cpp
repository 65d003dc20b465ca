// From a settings file to the gradebook, the feedback and the page.
#include "io/unicode.hpp"
#include "support/grading.hpp"

namespace {

struct Week : Grading {
    /// A hand-in that is the fixture with these traits.
    void handIn(const std::string& name, const std::string& traits) const {
        write(name, "#!/bin/sh\nexec chameleon " + traits + '\n');
        std::filesystem::permissions(path(name), std::filesystem::perms::all);
    }

    ShellResult report(const std::string& arguments) const {
        return run("tictactoe grade --no-sandbox " + arguments);
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(teachers_week, Week)

BOOST_AUTO_TEST_CASE(any_homework_is_graded_from_one_file_and_the_command_line_wins) {
    write("lab/cases/input1.txt", "2 3\n");
    write("lab/cases/output1.txt", "SUM 5.0\n");
    write("lab/lab.conf",
          asUtf16("# Adding\r\ncases-only = yes\r\nexpect = cases\r\nignore-case = "
                  "true\r\nthorough = no\r\n"
                  "tolerance = 0.001\r\npoints = input1=7\r\npoints = compiles=1\r\n"));
    write("add.py", "print('Sum', sum(map(int, input().split())) + 0.01)\n");
    const ShellResult result = report("--config lab/lab.conf add.py");
    BOOST_TEST(holds(result.out, "add.py: fail, 1/8\n"));
    for (const char* word : {"board", "game", "tac", "wins"}) {
        BOOST_TEST(!ttt::contains(result.out, word), word);
    }
    BOOST_TEST(holds(report("--tolerance 0.1 --points compiles=3 --config lab/lab.conf add.py").out,
                     "pass, 10/10\n"));
    for (const auto& [line, complaint] : {std::pair("thorogh = yes", "did you mean 'thorough'"),
                                          {"thorough", "= yes"},
                                          {"thorough = maybe", "yes or no"}}) {
        write("bad.conf", line);
        BOOST_TEST(holds(report("--config bad.conf add.py").err, complaint));
    }
}

BOOST_AUTO_TEST_CASE(each_site_gets_its_own_file_without_the_undecided) {
    const std::string cases[][4] = {
        {"canvas", "a_LATE_101_1_game", "b_102_2_essay.pdf",
         "Student,ID,Section,\"Lab, 5\"\na,101,,90\n"},
        {"moodle", "A_501_assignsubmission_file/game", "B_502_assignsubmission_file/essay.pdf",
         "Identifier,Grade,Last modified (grade),Feedback comments\nParticipant 501,90,-,Failed: "
         "ties\n"},
        {"blackboard", "Lab_a_attempt_2026-01-01-01-01-01_game",
         "Lab_b_attempt_2026-01-01-01-01-01_essay.pdf", "\"Username\",\"Lab, 5\"\n\"a\",\"90\"\n"}};
    for (const auto& [site, program, document, wanted] : cases) {
        handIn(site + '/' + program, "never-ties");
        write(site + '/' + document, "");
        const ShellResult result = report("--column 'Lab, 5' --format " + site + ' ' + site);
        BOOST_TEST(result.out == wanted);
        BOOST_TEST(holds(ttt::lowerCase(result.err), "b is left out of the gradebook"));
    }
    BOOST_TEST(report("--column Lab --format canvas moodle").status == 2);
    BOOST_TEST(report("--format canvas canvas").status == 2);
    BOOST_TEST(holds(report("--format csv canvas").out, ",notes,id,late\na,fail,90,"));
    BOOST_TEST(holds(report("--format csv canvas").out, ",101,yes\nb,"));
}

BOOST_AUTO_TEST_CASE(a_students_report_is_narrow_plain_and_grouped_by_cause) {
    handIn("class/a", "tie-first loses-turn");
    handIn("class/b", "finnish swaps-winner");
    write("long.transcript", "| " + std::string(150, 'x') + '\n');
    BOOST_TEST(
        holds(report("--save kept --expect long.transcript class").out, "--expect compares"));
    const std::string feedback = read("kept/a/report.txt");
    for (const char* part :
         {"last-move-win (-5)\n", "taken-cell (-10), out-of-range (-10), non-number (-5)\n",
          "Typed, one to a line: ", "Expected: ", "What happened: ",
          "Hint: Test for a win before you test for a full board"}) {
        BOOST_TEST(holds(feedback, part));
    }
    const std::string both = feedback + read("kept/b/report.txt");
    for (const std::string_view line : ttt::splitLines(both)) {
        BOOST_TEST(ttt::columnsOf(line) <= 80U, line);
    }
    BOOST_TEST(output("grep -c -e '--[a-z]' kept/?/report.txt") ==
               "kept/a/report.txt:0\nkept/b/report.txt:0\n");
    BOOST_TEST(run("tictactoe replay kept/a/last-move-win.transcript -- class/a").status == 0);
    BOOST_TEST(output("tictactoe grade --no-sandbox --format gradescope class/b | jq -c '.tests[5] "
                      "| [.status, .score, (.output | test(\"--\"))]'") == "[null,null,false]\n");
}

BOOST_AUTO_TEST_CASE(the_page_draws_the_game_and_keeps_text_as_text) {
    handIn("class/<b onload=\"x\">&", "misses-diagonal");
    write("class/z", "#!/bin/sh\necho '</pre><script>alert(1)</script>'\n");
    run("chmod +x class/z");
    const std::string page = report("--format html class").out;
    BOOST_TEST(!ttt::contains(page, "<script"));
    BOOST_TEST(holds(page, "&lt;b onload=&quot;x&quot;&gt;&amp;"));
    BOOST_TEST(holds(page, "&lt;script&gt;"));
    BOOST_TEST(page.find("Who needs a look") < page.find("<table"));
    write("page.html", page);
    BOOST_TEST(output("xmllint --html --xpath 'concat(count(//div[@class=\"board\"]), "
                      "count(//mark))' page.html 2>/dev/null") == "53\n");
    write("t.transcript", "| <i>\n");
    BOOST_TEST(holds(output("tictactoe replay --format html t.transcript -- echo x"),
                     "<span class=\"removed\">-&lt;i&gt;</span>"));
}

BOOST_AUTO_TEST_CASE(progress_names_the_submission_at_once) {
    write("quick.pdf", "");
    BOOST_TEST(
        holds(output("TERM=xterm script -qec 'tictactoe grade --no-sandbox quick.pdf' /dev/null"),
              "Grading: 0 of 1: quick.pdf"));
}

BOOST_AUTO_TEST_SUITE_END()
