// Building with no compiler: what is read in its words, and what the builders ask of it.
#include "submission/build.hpp"
#include "submission/languages/tool_output.hpp"
#include "support/checks.hpp"

using namespace ttt;

namespace {

/// Each tool succeeds, unless `errorsFor` has something to say about its command line.
struct FakeTools : Shell {
    Build build(const std::string& name, const std::string& source, const Words& compile = {}) {
        write(name, source);
        Host host(supervisor, {.compileCommand = compile});
        host.tools.find = [](const Words& command) { return Program{command}; };
        host.tools.run = [&](const Program& tool) {
            const std::string& line = commands.emplace_back(joined(tool.words, " "));
            const std::string errors = errorsFor(line, bytesOf(tool.workingFolder + '/' + name));
            return Run{{.code = errors.empty() ? 0 : 1},
                       line.ends_with("-dumpversion") ? "12\n" : "main T 0\n",
                       errors};
        };
        BuildFolder place(host);
        return buildHandIn(place, {.files = {{name, path(name)}}}).front();
    }

    Supervisor supervisor;
    Words commands;
    std::function<std::string(const std::string& command, const std::string& source)> errorsFor =
        [](const std::string&, const std::string&) { return ""; };
};

} // namespace

BOOST_AUTO_TEST_SUITE(builds)

BOOST_AUTO_TEST_CASE(only_a_lack_or_a_limit_excuses_a_failure) {
    const std::string rows[][2] = {
        {"a.cpp:3:5: error: '__int64' was not declared in this scope\n", "compile-error"},
        {"a.cpp:4:1: error: expected ';' before '}' token\n", "compile-error slip"},
        {"a.cpp:4:1: error: expected ‘,’ or ‘;’ before ‘return’\n", "compile-error slip"},
        {"a.cpp:4:1: error: expected ';' before 'requires'\n", "compile-error"},
        {"a.c:1:10: fatal error: ncurses.h: No such file or directory\n",
         "missing-header ncurses.h"},
        {"a.c:1:10: fatal error: my board.h: No such file or directory\n",
         "missing-header my board.h"},
        {"a.c:2:1: error: x\n    2 | fatal error: b.h: No such file, out of memory\n",
         "compile-error"},
        {"a.c:(.text+0x9): undefined reference to `pow'\ncollect2: error: ld returned 1\n",
         "link-error"},
        {"A.java:1: error: package org.fx does not exist\nimport org.fx.A;\n",
         "missing-package org.fx"},
        {"A.java:3: error: package system does not exist\n  system.out.print(1);\n",
         "compile-error"},
        {"cc1plus: out of memory allocating 8 bytes\n", "compiler-stopped"},
        {"a.s: Fatal error: can't write a.o: No space left on device\n", "compiler-stopped"},
        {"g++: fatal error: Killed signal terminated program cc1plus\n", "compiler-stopped"},
    };
    for (const auto& [errors, meaning] : rows) {
        const ToolFailure failure = readFailure(errors, {.code = 1});
        BOOST_TEST(std::string(idOf(failure.cause)) + (failure.missing.empty() ? "" : " ") +
                       failure.missing + (failure.isSlip ? " slip" : "") ==
                   meaning);
    }
    BOOST_TEST(idOf(readFailure("", {Ending::Kind::TimedOut}).cause) == "compiler-stopped");
}

BOOST_FIXTURE_TEST_CASE(libraries_follow_the_sources, FakeTools) {
    build("a.c", "int main() {}", {"gcc", "-lm", "-Wall", "-l", "curses"});
    BOOST_TEST(commands.at(0).starts_with("gcc -Wall ./a.c -lm -l curses "));
}

BOOST_FIXTURE_TEST_CASE(a_source_is_tried_untouched_before_it_fails, FakeTools) {
    errorsFor = [](const std::string& command, const std::string& source) {
        const bool breaks = contains(command, " -c ") && contains(source, "int  main");
        return breaks ? "a.cpp:1:1: error: conflicting types" : "";
    };
    BOOST_TEST(!build("a.cpp", "void main() {}").problem);
    BOOST_TEST(!contains(commands.back(), "--wrap"));

    errorsFor = [](const std::string& command, const std::string& /*source*/) {
        return contains(command, " -c ") ? "a.cpp:1:1: error: oops" : "";
    };
    BOOST_TEST(idOf(build("a.cpp", "void main() {}").problem.value().cause) == "compile-error");
}

BOOST_AUTO_TEST_SUITE_END()
