// The options and reports of `grade`.
#include "support/grading.hpp"

BOOST_FIXTURE_TEST_SUITE(grade_options, Grading)

BOOST_AUTO_TEST_CASE(points_weigh_a_check_or_make_it_a_note) {
    BOOST_TEST(
        grade("--no-sandbox --points non-number=0 --points wins=5 -- chameleon floods-on-letter") ==
        0);
    BOOST_TEST(each(".score, .max_score") == "75\n75");
    BOOST_TEST(holds(run("tictactoe grade --points win=1 -- true").err, "did you mean 'wins'"));
}

BOOST_AUTO_TEST_CASE(expect_adds_a_check_for_each_case) {
    run("mkdir cases; cp \"$ROOT/transcripts/assignment/sample.transcript\" cases");
    write("cases/odd.in", "1\n");
    write("cases/odd.out", "Something else\n");
    BOOST_TEST(grade("--no-sandbox --expect cases -- model_answer") == 1);
    BOOST_TEST(problems() == "odd:fail");
    BOOST_TEST(each(".score, .max_score") == "110\n120");
    BOOST_TEST(holds(field("odd", ".diff"), "-Something else"));
}

BOOST_AUTO_TEST_CASE(save_writes_inputs_that_can_be_piped_in) {
    grade("--no-sandbox --save kept -- chameleon misses-diagonal");
    BOOST_TEST(holds(read("kept/chameleon/report.txt"), "X has the diagonal"));
    BOOST_TEST(output("tictactoe --quiet kept/chameleon/wins.in") == "Player 1 (X) WINS!!!!!\n");
    grade("--no-sandbox --save kept -- chameleon");
    BOOST_TEST(!exists("kept/chameleon/wins.in"));
}

BOOST_AUTO_TEST_CASE(compile_replaces_the_compiler_command) {
    write("game.cpp", "#ifndef COURSE\n#error no course\n#endif\n" + modelAnswer());
    BOOST_TEST(grade("--no-sandbox --compile 'g++ -DCOURSE' game.cpp") == 0);
    BOOST_TEST(grade("--no-sandbox --compile no-such-compiler game.cpp") == 2);
}

BOOST_AUTO_TEST_CASE(each_format_is_read_by_its_consumer) {
    run("mkdir class; cp \"$(command -v model_answer)\" 'class/=1+1,\"a\"'; cp /bin/true "
        "class/mute");
    const std::string command = "tictactoe grade --no-sandbox class --format ";
    BOOST_TEST(output(command + "csv | /usr/bin/python3 -c 'import csv, sys\n"
                                "for row in csv.DictReader(sys.stdin): print(row[\"name\"], "
                                "row[\"wins\"], [row[\"score\"]])'") ==
               "'=1+1,\"a\" pass ['100']\nmute unknown ['']\n");
    BOOST_TEST(
        output(command +
               "junit | xmllint --xpath 'concat(count(//testcase), \" \", count(//error))' -") ==
        "22 9\n");
    BOOST_TEST(
        holds(output(command + "tap >all.tap; prove --exec cat all.tap"), "Failed 9/22 subtests"));
    BOOST_TEST(holds(output(command + "gradescope | jq -r .output"), "mute: A person must look"));
    const std::string text = output(command + "text");
    BOOST_TEST(holds(text, "mute        unknown  ?/100\n"));
    BOOST_TEST(text.ends_with("constants).\n1 passed, 0 failed, 1 unknown\n"));
}

BOOST_AUTO_TEST_CASE(wrong_usage_is_exit_2) {
    for (const char* arguments : {"", "missing", ". -- true", "--no-sandbox .",
                                  "--convention x -- true", "--points wins -- true"}) {
        BOOST_TEST(grade(arguments) == 2, arguments);
    }
}

BOOST_AUTO_TEST_SUITE_END()
