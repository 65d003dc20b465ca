// The files that a run may have missed, because they are here and not in its folder.
#include "io/text.hpp"
#include "process/left_behind.hpp"
#include "report/wording/stops.hpp"
#include "support/checks.hpp"
#include "support/shell.hpp"

#include <cstdlib>

namespace {

/// Works in a project's folder for as long as it lives.
struct InProject : Shell {
    InProject() {
        for (const char* name : {"words.txt", "my list.txt", "notes", "helper.py", "main.c", "todo",
                                 "lib/settings.py", "given/words.txt"}) {
            write(name, "");
        }
        std::filesystem::current_path(path(""));
        unsetenv("PYTHONPATH");
    }
    InProject(const InProject&) = delete;
    InProject& operator=(const InProject&) = delete;
    ~InProject() { std::filesystem::current_path(before); }

    std::string missedBy(const ttt::Run& run, const std::vector<std::string>& args = {}) const {
        return ttt::joined(ttt::filesLeftBehind(program.with(args), run), " + ");
    }

    std::string missedAfter(const std::string& err) const {
        return missedBy({.ending = {.code = 1}, .err = err});
    }

    std::filesystem::path before = std::filesystem::current_path();
    ttt::Program program{.words = {path("todo")}, .calledAs = "./todo"};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(left_behind, InProject)

BOOST_AUTO_TEST_CASE(a_complaint_names_the_file) {
    BOOST_TEST(missedAfter("./words.txt: No such file or directory\n") == "words.txt");
    BOOST_TEST(missedAfter("todo: notes: No such file or directory\n") == "notes");
    BOOST_TEST(missedAfter("cannot open ‘my list.txt’\n") == "my list.txt");
    BOOST_TEST(missedAfter("ModuleNotFoundError: No module named 'helper'\n") == "helper.py");
    BOOST_TEST(missedAfter("words.txt fehlt\n") == "words.txt");
    BOOST_TEST(missedAfter("ENOENT: open '" + path("gone/words.txt") + "'\n") == "words.txt");
    BOOST_TEST(missedBy({.out = "Could not read words.txt.\n"}) == "words.txt");
}

BOOST_AUTO_TEST_CASE(so_does_an_argument_or_a_search_path) {
    BOOST_TEST(missedBy({}, {"--from=words.txt", "absent.txt"}) == "words.txt");
    BOOST_TEST(missedBy({.ending = {.code = 1}}, {"notes", "-cp", "lib/:."}) == "lib + notes");
    setenv("PYTHONPATH", "lib:/usr/lib", 1);
    BOOST_TEST(missedAfter("ImportError\n") == "lib");
    BOOST_TEST(missedBy({.out = "5\n"}) == "");
    unsetenv("PYTHONPATH");
}

BOOST_AUTO_TEST_CASE(a_mere_mention_is_no_alarm) {
    BOOST_TEST(missedBy({.out = "Saved to words.txt\n", .err = "Read words.txt\n"}) == "");
    BOOST_TEST(missedBy({}, {"notes"}) == "");
    write("t", "");
    BOOST_TEST(missedAfter("python3: can't open file 'typo.py'\n") == "");
    BOOST_TEST(missedAfter("usage: ./todo [notes]\n") == "");
    BOOST_TEST(missedAfter("todo: main.c:12: Assertion failed.\n") == "");
    BOOST_TEST(missedAfter("  File \"helper.py\", line 3\n") == "");
}

BOOST_AUTO_TEST_CASE(nor_is_a_file_that_the_run_had_or_must_not_have) {
    const ttt::Program plain = program;
    for (const auto list :
         {&ttt::Program::keptFiles, &ttt::Program::withheldFiles, &ttt::Program::dataFolders}) {
        program = plain;
        program.*list = {list == &ttt::Program::dataFolders ? path("given") : "words.txt"};
        BOOST_TEST(missedAfter("cannot open words.txt or notes\n") == "notes");
    }
    program = plain;
    program.ownFiles = path("given");
    BOOST_TEST(missedBy({}, {"words.txt"}) == "");
}

BOOST_AUTO_TEST_CASE(the_advice_names_the_files_and_the_option) {
    BOOST_TEST(ttt::adviceOnFilesLeftBehind({}) == "");
    const std::string advice = ttt::adviceOnFilesLeftBehind({"lib", "words.txt"});
    BOOST_TEST(ttt::contains(advice, "lib, words.txt are here"));
    BOOST_TEST(ttt::contains(advice, "--files"));
}

BOOST_AUTO_TEST_SUITE_END()
