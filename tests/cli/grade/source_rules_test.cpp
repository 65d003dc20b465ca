// The handout's rules for the source.
#include "support/grading.hpp"

namespace {

struct Ruled : Grading {
    /// The messages of the rules that a source does not pass.
    std::string breaches(const std::string& name, const std::string& source) const {
        write(name, source);
        write("t.transcript", "| x\n");
        grade("--no-sandbox --cases-only --expect t.transcript --source-rules " + name);
        return each(R"jq(.checks[2:][] | select(.status != "pass") | "\(.id) \(.message)")jq");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(source_rules, Ruled)

BOOST_AUTO_TEST_CASE(the_model_answer_passes_the_homeworks_own_file,
                     *boost::unit_test::precondition(sandboxWorks)) {
    BOOST_TEST(grade("--config \"$ROOT/transcripts/homework.conf\" "
                     "\"$ROOT/tests/submissions/model_answer.cpp\"") == 0);
    BOOST_TEST(each(".score") == "130");
}

BOOST_AUTO_TEST_CASE(each_failure_gives_the_file_the_line_and_the_name) {
    std::string statements;
    for (int line = 0; line < 25; ++line) {
        statements += "    turn++;\n\n    // A comment.\n";
    }
    BOOST_TEST(breaches("a.c", "char names[2][20];\nconst int N = 3; int turn;\nvoid used(void) "
                               "{}\nvoid unused(void) { unused(); }\n"
                               "int main(void) {\n    char board[N][3]; used(); /* unused(); */\n" +
                                   statements + "}\n") ==
               "no-globals a.c:1: names is a global variable\na.c:2: turn is a global variable\n"
               "functions a.c:5: main uses only one function of its own, used\n"
               "constants a.c:6: the size [3] of board is not a named constant\nsmall-main a.c:5: "
               "main has 26 lines of code");
    BOOST_TEST(breaches("b.c", "void a(void) {} void b(void) { a(); }\nint main(void) {\nint turn; "
                               "char names[2][20], cells[9]; b();" +
                                   statements + "}\n") ==
               "board-array b.c:3: cells is not a two-dimensional char array\nconstants b.c:3: "
               "cells is not a two-dimensional char array");
}

BOOST_AUTO_TEST_CASE(look_alikes_do_not_pass) {
    BOOST_TEST(
        breaches(
            "a.cpp",
            "struct List { List(int) {} }; const int N = 9;\nList moves(N);\nconst char* turn = "
            "\"X\";\n"
            "void draw() { const int size = 3; } int winner() { return 0; }\n"
            "int main() { int draw, winner, size = 3; char board[size][size]; turn = \"O\"; }\n") ==
        "no-globals a.cpp:2: moves is a global variable\na.cpp:3: turn is a global variable\n"
        "functions a.cpp:5: main uses no function of its own\nconstants a.cpp:5: the size [size] "
        "of board is not a named constant");
}

BOOST_AUTO_TEST_CASE(other_ways_to_keep_the_rules_pass) {
    BOOST_TEST(
        breaches("a.cpp",
                 "constexpr int ROWS = 3,\n  COLS = 3;\nconst char* NAME = \"x\";\nusing "
                 "Board = char[ROWS][COLS];\n"
                 "class Game { Board cells; public: void play(int) {} void play(); };\n"
                 "void Game::play() { play(1); }\nint main() { Game game; game.play(); }\n") == "");
    BOOST_TEST(breaches("b.c", "#define SIZE 3\ntypedef char Row[SIZE];\nvoid a(void) {} void "
                               "b(void) {}\nint main(void) { Row rows[SIZE]; a(); b(); }\n") == "");
}

BOOST_AUTO_TEST_CASE(ctags_must_be_universal_under_either_name) {
    write("a.c", "int turn;\nint main(void) {}\n");
    run("mkdir bin; for tool in g++ as ld nm tictactoe; do ln -s \"$(command -v $tool)\" bin; "
        "done");
    const auto globalsWith = [&](const std::string& ctags) {
        write("bin/ctags", "#!/bin/sh\n" + ctags + '\n');
        run("chmod +x bin/ctags; PATH=$PWD/bin tictactoe grade --no-sandbox --source-rules "
            "--format json --output report.json a.c");
        return field("no-globals", ".status");
    };
    BOOST_TEST(globalsWith("exec " + output("command -v ctags-universal | tr -d '\\n'") +
                           " \"$@\"") == "fail");
    BOOST_TEST(globalsWith("echo Exuberant Ctags 5.9") == "unknown");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_told_is_unknown) {
    breaches("a.c", "#define START int main(void) {\nSTART return 0; }\n");
    BOOST_TEST(field("small-main", ".status") == "unknown");
    BOOST_TEST(holds(breaches("a.py", "print(1)\n"), "only in C and C++"));
}

BOOST_AUTO_TEST_SUITE_END()
