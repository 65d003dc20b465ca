// Building and running hand-ins in each language. `says` is a case that expects the word "built".
#include "support/grading.hpp"

namespace {

struct Building : Grading {
    Building() { write("says.transcript", "| built\n"); }

    /// How `compiles` and `says` went for the folder `work`.
    std::string outcome(const std::string& options = "--no-sandbox") const {
        grade(options + " --single --expect says.transcript work");
        return field("compiles", ".status") + ' ' + field("says", ".status");
    }

    /// Records a source, and replays that against it.
    bool isRepeatable(const std::string& source) const {
        return run("tictactoe record t -- " + source +
                   " && ! grep -x terminal t && tictactoe replay t -- " + source)
                   .status == 0;
    }
};

boost::test_tools::assertion_result hasJava(boost::unit_test::test_unit_id /*test*/) {
    return std::getenv("CI") != nullptr || Shell().run("command -v javac").status == 0;
}

using boost::unit_test::precondition;

} // namespace

BOOST_FIXTURE_TEST_SUITE(languages, Building)

BOOST_AUTO_TEST_CASE(c_is_c_and_only_what_main_needs_is_linked) {
    write("work/src/main.c",
          "#include <stdio.h>\n#include <stdlib.h>\nchar* word(void);\n// system(\"cls\");\n"
          "int main(void) { int* new = malloc(4); bool ok = true; puts(word()); }\n");
    write("work/src/word.c",
          "#include <stdio.h>\n/*\nint main() {}\n*/\nchar* word(void) { static char class[9];\n"
          "fscanf(fopen(\"words.txt\", \"r\"), \"%8s\", class); return class; }\n");
    write("work/src/words.txt", "built");
    write("work/test/test.c", "#include <no_such_test_library.h>\nTEST(a) {}\n");
    BOOST_TEST(outcome() == "pass pass");
    BOOST_TEST(!ttt::contains(each(".notes[]"), "cls"));
    BOOST_TEST(!ttt::contains(each(".notes[]"), "C++"));
}

BOOST_AUTO_TEST_CASE(cpp_is_built_under_a_wrong_name_and_without_its_headers) {
    write("work/main.c.txt",
          "#include <cstdio>\nint main() { std::array<std::deque<int>, 1> a; puts(\"built\"); }");
    BOOST_TEST(outcome() == "pass pass");
    BOOST_TEST(holds(each(".notes[]"), "saved as main.c.txt"));
    BOOST_TEST(holds(each(".notes[]"), "built as C++"));
}

BOOST_AUTO_TEST_CASE(a_build_error_is_the_one_that_matters) {
    write("work/main.c", "int helper(void);\nint main(void) { return helper(); }\n");
    write("work/helper.c",
          "<<<<<<< HEAD\nint helper(void) { return 0; }\n=======\n>>>>>>> other\n");
    BOOST_TEST(outcome() == "fail unknown");
    BOOST_TEST(holds(field("compiles", ".output"), "conflict marker"));
}

BOOST_AUTO_TEST_CASE(no_file_name_decides_between_two_versions) {
    write("work/main.c", "void say(void);\nint main(void) { say(); }\n");
    write("work/a_old.c", "void say(void) {}\n");
    write("work/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"built\"); }\n");
    BOOST_TEST(outcome() == "pass pass");
    BOOST_TEST(holds(each(".notes[]"), "main.c with say.c counts; main.c "));
}

BOOST_AUTO_TEST_CASE(a_program_that_lacks_a_library_may_be_the_real_one) {
    write("work/scratch.py", "print(3)\n");
    write("work/main.c", "#include <no_such_library.h>\nint main(void) {}\n");
    BOOST_TEST(outcome() == "unknown unknown");
    BOOST_TEST(holds(field("compiles", ".message"), "no_such_library.h"));
}

BOOST_AUTO_TEST_CASE(a_script_is_a_program_though_its_tests_import_it) {
    write("work/game.py", "print('built')\n");
    write("work/check.py", "import game\nprint('ok')\n");
    write("work/starter.py", "import pytest\nimport game\npytest.main()\n");
    BOOST_TEST(outcome() == "pass pass");
}

BOOST_AUTO_TEST_CASE(a_large_executable_is_no_fault, *precondition(sandboxWorks)) {
    write("work/main.c", "int memo[10000000] = {-1};\nint main(void) { puts(\"built\"); }\n");
    BOOST_TEST(outcome("") == "pass pass");
}

BOOST_AUTO_TEST_CASE(python_finds_its_modules_and_names_what_it_lacks,
                     *precondition(sandboxWorks)) {
    write("work/game/__main__.py", "from .words import WORD\nimport helper\nprint(WORD)\n");
    write("work/game/words.py", "WORD = 'built'\n");
    write("work/helper.py", "import os\nos.system('cls')\n");
    BOOST_TEST(outcome("") == "pass pass");
    write("work/helper.py", "import no_such_module\n");
    BOOST_TEST(outcome("") == "unknown unknown");
    BOOST_TEST(holds(field("compiles", ".message"), "no_such_module"));
    write("work/helper.py", "def f(:\n");
    BOOST_TEST(outcome("") == "fail unknown");
    BOOST_TEST(holds(field("compiles", ".output"), "SyntaxError"));
}

BOOST_AUTO_TEST_CASE(java_is_built_whatever_its_file_is_called, *precondition(hasJava)) {
    write("work/renamed-1.java",
          "package a.b;\npublic class Game { public static void main(String[] all) {\n"
          "System.out.println(Words.WORD); } }\n");
    write("work/Words.java",
          "package a.b; // Caf\xE9\nclass Words { static String WORD = \"built\"; }\n");
    write("work/GameTest.java", "import org.junit.Test;\nclass GameTest {}\n");
    BOOST_TEST(outcome() == "pass pass");
    write("work/Words.java", "package a.b;\nclass Words { static String WORD = 5; }\n");
    BOOST_TEST(outcome() == "fail unknown");
    BOOST_TEST(holds(field("compiles", ".output"), "Words.java:2: error"));
    write("Dice.java",
          "import java.util.*;\nclass Dice { public static void main(String[] all) throws "
          "Exception {\n"
          "Thread.sleep(99999); System.out.println(new Random().nextInt() + Math.random()); } }\n");
    BOOST_TEST(isRepeatable("Dice.java"));
}

BOOST_AUTO_TEST_CASE(a_source_recorded_once_passes_again) {
    write("dice.c",
          "#include <stdlib.h>\n#include <time.h>\n#include \"face.h\"\n"
          "int main(void) { srand(time(0)); printf(\"%d %ld\\n\", rand() % FACES, time(0)); }\n");
    write("face.h", "#define FACES 6000\n");
    BOOST_TEST(isRepeatable("dice.c"));
    BOOST_TEST(holds(read("t"), " 1000000000\n"));
    write("roll.py",
          "import random, time\nimport face\ntime.sleep(999)\nrandom.seed()\n"
          "print(random.random(), random.Random().random(), int(time.time()), {'a', 'b', 'c'})\n");
    write("face.py", "");
    run("rm t");
    BOOST_TEST(isRepeatable("roll.py"));
}

BOOST_AUTO_TEST_CASE(a_missing_tool_is_named_with_its_package) {
    write("work/a.java", "class A { public static void main(String[] all) {} }");
    const ShellResult result = run("PATH=$PWD \"$TICTACTOE\" grade --no-sandbox work");
    BOOST_TEST(holds(result.out, "apt install default-jdk-headless"));
    BOOST_TEST(result.out.ends_with("1 unknown\n"));
}

BOOST_AUTO_TEST_SUITE_END()
