// Building with no compiler: what is read in its words, and what the builders ask of it.
#include "submission/build.hpp"
#include "submission/languages/tool_output.hpp"
#include "support/checks.hpp"

#include <utility>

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

    /// Makes each compilation fail, with its own command line as the message.
    void refuseToCompile() {
        errorsFor = [](const std::string& command, const std::string& /*source*/) {
            // Only the part that differs between attempts, because a long error is cut short.
            const std::string flags =
                command.substr(std::min(command.find("-std="), command.size()));
            return contains(command, " -c ") ? "a:1:1: error: " + flags : "";
        };
    }

    /// The standard of each compilation since the last call, as in "gnu11 gnu++17".
    std::string standardsTried() {
        Words standards;
        for (const std::string& command : std::exchange(commands, {})) {
            for (const std::string_view word : splitWords(command)) {
                if (word.starts_with("-std=")) {
                    standards.emplace_back(word.substr(word.find('=') + 1));
                }
            }
        }
        return joined(standards, " ");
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

BOOST_FIXTURE_TEST_CASE(each_attempt_forgives_more_than_the_last, FakeTools) {
    build("a.cpp", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu++17");

    refuseToCompile();
    build("a.cpp", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu++17 gnu++17 gnu++17 gnu++23 gnu++11");
    build("a.c", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu11 gnu11 gnu++17 gnu++23 gnu++11");
}

BOOST_FIXTURE_TEST_CASE(the_attempt_that_works_is_noted, FakeTools) {
    for (const std::string year : {"23", "11"}) {
        errorsFor = [&](const std::string& command, const std::string& /*source*/) {
            const bool breaks = contains(command, " -c ") && !contains(command, "gnu++" + year);
            return breaks ? "a.cpp:1:1: error: oops" : "";
        };
        const Note note = build("a.cpp", "int main() {}").notes.at(0);
        BOOST_TEST((note.kind == Note::Kind::BuiltToStandard));
        BOOST_TEST(note.arguments.at(0) == "C++" + year);
    }
}

BOOST_FIXTURE_TEST_CASE(a_missing_header_ends_the_attempts_only_in_cpp, FakeTools) {
    errorsFor = [](const std::string& command, const std::string& /*source*/) {
        return contains(command, " -c ") ? "a:1:10: fatal error: b.h: No such file" : "";
    };
    build("a.cpp", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu++17");
    build("a.c", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu11 gnu11 gnu++17");
}

BOOST_FIXTURE_TEST_CASE(c_that_does_not_link_is_tried_as_cpp, FakeTools) {
    errorsFor = [](const std::string& command, const std::string& /*source*/) {
        return command.ends_with(".run") ? "undefined reference to `draw'" : "";
    };
    // The last of each is the build of the untouched source.
    build("a.c", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu11 gnu11 gnu++17 gnu++23 gnu++11 gnu11");
    build("a.cpp", "int main() {}");
    BOOST_TEST(standardsTried() == "gnu++17 gnu++17 gnu++11 gnu++17");
}

BOOST_FIXTURE_TEST_CASE(the_errors_shown_are_those_that_were_not_forgiven, FakeTools) {
    const auto errorsShownFor = [&](const std::string& name) {
        return std::get<NameEvidence>(build(name, "int main() {}").problem.value().evidence).output;
    };
    refuseToCompile();
    BOOST_TEST(contains(errorsShownFor("a.cpp"), "++17 -fpermissive -include prelude.h -include"));
    BOOST_TEST(contains(errorsShownFor("a.c"), "-include prelude.h -xc "));

    errorsFor = [](const std::string& command, const std::string& /*source*/) {
        if (contains(command, " -xc -c ")) {
            return "a.c:1:10: fatal error: iostream: No such file";
        }
        return contains(command, " -c ") ? "a.c:2:1: error: the true mistake" : "";
    };
    BOOST_TEST(contains(errorsShownFor("a.c"), "the true mistake"));
}

BOOST_AUTO_TEST_SUITE_END()
