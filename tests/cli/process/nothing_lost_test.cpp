// No slip of the user's and no signal costs a file or a finished row.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(nothing_lost, Grading)

BOOST_AUTO_TEST_CASE(no_command_overwrites_what_it_was_given) {
    write("class/s.c", "int main() {}\n");
    write("e.transcript", "| hi\n");
    write("p.sh", "echo hi\n");
    write("data/words", "apple\n");
    write("kept/notes", "mine\n");
    write("locked.transcript", "| old\n");
    const std::string sums = "find . -type f ! -name '.*' | sort | xargs cksum";
    const std::string before = output("chmod 444 locked.transcript; ln -s class/s.c link; " + sums);
    for (const std::string command :
         {"grade --no-sandbox --output class/s.c class/s.c",
          "grade --no-sandbox --output link class",
          "grade --no-sandbox --expect e.transcript --output e.transcript class",
          "grade --no-sandbox --save kept --output kept/notes class",
          "grade --no-sandbox --output p.sh -- sh p.sh",
          "replay --output p.sh e.transcript -- sh p.sh",
          "replay --files data --output data/words e.transcript -- true",
          "replay --output locked.transcript e.transcript -- true",
          "replay --update locked.transcript -- echo new", "record --force p.sh -- sh p.sh",
          "record --force locked.transcript -- echo new"}) {
        BOOST_TEST(run("tictactoe " + command).status == 2, command);
        BOOST_TEST(output(sums) == before, command);
    }
}

BOOST_AUTO_TEST_CASE(a_report_is_appended_to_a_stream) {
    write("t.transcript", "| hi\n");
    write("log", "earlier\n");
    run("tictactoe replay --output /dev/stderr t.transcript -- echo hi 2>>log\n"
        "tictactoe replay --output /dev/fd/3 t.transcript -- echo hi 3>>log");
    BOOST_TEST(read("log") == "earlier\n1 passed, 0 failed\n1 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(feedback_that_cannot_be_written_costs_a_warning) {
    run("mkdir -p class kept/c.pdf; touch class/{a,b,c}.pdf kept/b.pdf; echo mine "
        ">kept/c.pdf/report.txt");
    const ShellResult result = run("tictactoe grade --no-sandbox --save kept class");
    BOOST_TEST(result.out.ends_with("3 unknown\n"));
    BOOST_TEST(holds(result.err, "feedback for b.pdf"));
    BOOST_TEST(!ttt::contains(result.err, "filesystem error"));
    BOOST_TEST(exists("kept/a.pdf/report.txt"));
    BOOST_TEST(read("kept/c.pdf/report.txt") == "mine\n");
}

BOOST_AUTO_TEST_CASE(a_signal_keeps_the_finished_rows_and_the_earlier_report) {
    write("class/b", "#!/bin/sh\ntouch " + path("here") + "\nexec unruly hang\n");
    write("grades.csv", "earlier");
    BOOST_TEST(output("chmod +x class/b; cp \"$(command -v model_answer)\" class/a\n"
                      "tictactoe grade --no-sandbox --jobs 1 --timeout 600 --format csv --output "
                      "grades.csv class &\n"
                      "until [ -e here ]; do sleep 0.01; done; kill $!; wait $!; echo $?") ==
               "143\n");
    BOOST_TEST(read("grades.csv") == "earlier");
    BOOST_TEST(holds(read("grades.csv.incomplete"), "\na,pass,100,"));
    BOOST_TEST(holds(read("grades.csv.incomplete"), "\nb,unknown,,"));
    BOOST_TEST(holds(read("grades.csv.incomplete"), "this report is incomplete"));
}

BOOST_AUTO_TEST_SUITE_END()
