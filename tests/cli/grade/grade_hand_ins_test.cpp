// Hand-ins as they come from Visual Studio and course sites.
#include "support/grading.hpp"

using ttt::replaced;

BOOST_FIXTURE_TEST_SUITE(grade_hand_ins, Grading)

BOOST_AUTO_TEST_CASE(windows_habits_are_forgiven_and_noted) {
    std::string source =
        "#include \"stdafx.h\"\n#include <conio.h>\n#include <Windows.h>\n" + modelAnswer();
    source = replaced(source, "int main() {",
                      "void main() {\nSleep(numeric_limits<int>::max());\nsystem(\"cls\");");
    source = replaced(source, "void main() {",
                      "void main() {\nCONSOLE_SCREEN_BUFFER_INFO all;\nDWORD n;\n"
                      "HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);\n"
                      "if (GetConsoleScreenBufferInfo(out, &all))\n"
                      "FillConsoleOutputCharacter(out, 32, all.dwSize.X, COORD{}, &n);");
    source = replaced(source, "WINS!!!!!\\n\";", "WINS!!!!!\\n\"; system(\"PAUSE\"); _getch();");
    write("Zoë's game.cpp", asUtf16(replaced(source, "\n", "\r\n")));
    BOOST_TEST(grade("--no-sandbox Zo*") == 0);
    BOOST_TEST(each(".name") == "Zoë's game.cpp");
    for (const char* forgiven :
         {"UTF-16", "stdafx.h", "conio.h", "windows.h", "void main", "pause", "headers left out"}) {
        BOOST_TEST(holds(each(".notes[]"), forgiven));
    }
}

BOOST_AUTO_TEST_CASE(the_stand_in_for_scanf_s_skips_sizes) {
    write("reads.c", "#include \"prelude.h\"\nint main(void) { char c; char s[9]; int n;\n"
                     "int got = scanf_s(\" %c %8s %d\", &c, 1, s, 9, &n);\n"
                     "printf(\"%d %c %s %d\", got, c, s, n); }\n");
    BOOST_TEST(output("gcc -I\"$ROOT/src/submission/compat\" reads.c && ./a.out", "x abc 7") ==
               "3 x abc 7");
}

BOOST_AUTO_TEST_CASE(every_hand_in_of_a_class_gets_a_row) {
    const std::string model = modelAnswer();
    const std::string library = model.substr(0, model.find("int main"));
    const std::string main = model.substr(model.find("int main"));
    write("class/a_11_22_Game.h", library);
    write("class/a_11_23_main-1.cpp", "#include \"game.h\"\n" + main);
    write("class/a_11_9_main.cpp", "An older version.");
    write("class/b_LATE_12_24_work.zip", "PK");
    write("class/c folder/src/game.cpp", replaced(model, "int main", "int play"));
    write("class/c folder/src/main.cpp", "int play();\nint main() { return play(); }\n");
    write("class/c folder/notes.txt", "Not code.");
    write("class/c folder/.vs/old.cpp", "Not code either.");
    write("class/d.cpp", "int main() { return oops; }\n");
    write("class/e.cpp", replaced(model, "board[0][2] == mark &&", "false &&"));
    write("class/f.pdf", "%PDF");
    write("class/g/one.cpp", model);
    write("class/g/two.cpp", model);
    write("class/.DS_Store", "");
    run("ln -s e.cpp class/h.cpp");

    BOOST_TEST(grade("--no-sandbox class") == 1);
    BOOST_TEST(each(R"jq("\(.name) \(.verdict) \(.score)")jq") ==
               "a pass 100\nb unknown 0\nc folder pass 100\nd.cpp fail 0\ne.cpp fail 75\n"
               "f.pdf unknown 0\ng pass 100\nh.cpp unknown 0");
    const std::string reasons = field("compiles", ".message, .output");
    for (const char* reason : {"archive", "d.cpp:1:", "oops", "document", "symbolic link"}) {
        BOOST_TEST(holds(reasons, reason));
    }
    BOOST_TEST(holds(each(".notes[]"), "two.cpp scores 100"));
    BOOST_TEST(grade("--no-sandbox --single 'class/c folder'") == 0);
    BOOST_TEST(each(".name") == "c folder");
}

BOOST_AUTO_TEST_CASE(the_files_of_one_program_are_not_taken_for_a_class) {
    write("says.transcript", "| hello\n");
    const std::string options = "--no-sandbox --cases-only --expect says.transcript ";
    write("work/game.py", "import grid\nfrom parts import word\nprint(grid.H + word.REST)\n");
    write("work/grid.py", "H = 'h'\n");
    write("work/parts/word.py", "REST = 'ello'\n");
    run("cd work && bsdtar -acf ../work.zip *");
    for (const std::string path : {"work", "work.zip"}) {
        BOOST_TEST(grade(options + path) == 0);
        BOOST_TEST(each(".name") == path);
    }
    grade(options + "--layout plain work");
    BOOST_TEST(each(".name") == "game.py\ngrid.py\nparts");

    // Any other file may be a student's, and so may one that is a program by itself.
    write("work/other.pdf", "%PDF");
    BOOST_TEST(holds(run("tictactoe grade " + options + "work").err, "pass --single"));
    grade(options + "work");
    BOOST_TEST(each(".name") == "game.py\ngrid.py\nother.pdf\nparts");
    write("pair/a.py", "import b\n");
    write("pair/b.py", "def main():\n    print('hello')\nmain()\n");
    grade(options + "pair");
    BOOST_TEST(each(".name") == "a.py\nb.py");
}

BOOST_AUTO_TEST_CASE(the_usual_seeds_are_fixed) {
    write("seeded.cpp",
          "#include <ctime>\n#include <iostream>\n#include <random>\n"
          "int main() { std::cout << time(nullptr) << ' ' << std::random_device()(); }\n");
    grade("--no-sandbox seeded.cpp");
    BOOST_TEST(field("wins", ".output") == "1000000000 1015568748\n");
}

BOOST_AUTO_TEST_CASE(a_program_that_stops_after_one_move_fails) {
    write("stub.cpp", replaced(modelAnswer(), "if (isBoardFull(board))", "return 0; if (false)"));
    grade("--no-sandbox stub.cpp");
    BOOST_TEST(holds(field("no-early-end", ".message"), "the game ends after 1 move"));
}

BOOST_AUTO_TEST_SUITE_END()
