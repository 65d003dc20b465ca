// The README, the manual pages and the completion script stay in step with the program.
#include "support/checks.hpp"

using ttt::replaced;

namespace {

struct Documented : Shell {
    std::string source(const std::string& name) const { return read(setting("ROOT") + '/' + name); }

    /// The display after the comment `.\" NAME` in a manual page, as it is printed.
    std::string example(const std::string& page, const std::string& name) const {
        const std::string text = source("man/" + page);
        const std::size_t start =
            text.find('\n', text.find(".Bd", text.find(".\\\" " + name + '\n'))) + 1;
        const std::string display = text.substr(start, text.find("\n.Ed", start) + 1 - start);
        return replaced(replaced(display, "\\(aq", "'"), "\\e", "\\");
    }

    /// The name of a folder of backups, and the ticket number in the walk-through, are random.
    static std::string withoutChance(std::string text) {
        for (const std::string_view lead : {"are kept in /", "\nYour ticket is "}) {
            if (const std::size_t start = text.find(lead); start != std::string::npos) {
                const std::size_t value = start + lead.size();
                text.erase(value, text.find('\n', value) - value);
            }
        }
        return text;
    }

    /// The lines that start with `$ ` or `> ` are the script, and the others are what it shows.
    struct Session {
        explicit Session(const std::string& text) {
            bool inCommand = false;
            for (const std::string& line : linesOf(text)) {
                inCommand = line.starts_with("$ ") || (inCommand && line.starts_with("> "));
                (inCommand ? script : shown).append(line.substr(inCommand ? 2 : 0)).append("\n");
            }
            script = replaced(script, "tictactoe replay", "tictactoe replay $ENGINE_LIMITS");
        }

        std::string script;
        std::string shown;
    };

    void checkSession(const std::string& text) const {
        const Session session(text);
        const std::string printed = replaced(output("exec 2>&1\n" + session.script), " \n", "\n");
        BOOST_TEST(withoutChance(printed) == withoutChance(session.shown));
    }

    /// The blocks of one kind in a Markdown file.
    std::vector<std::string> blocksIn(const std::string& name, const std::string& kind) const {
        const std::string fence = "```" + kind + '\n';
        const std::string text = source(name);
        std::vector<std::string> sessions;
        for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at + 1)) {
            const std::size_t start = text.find('\n', at) + 1;
            sessions.push_back(text.substr(start, text.find("```", start) - start));
        }
        return sessions;
    }

    /// Checks each of them, and counts them.
    std::size_t checkSessionsIn(const std::string& name) const {
        const std::vector<std::string> sessions = blocksIn(name, "console");
        for (const std::string& session : sessions) {
            checkSession(session);
        }
        return sessions.size();
    }

    std::string optionsInHelp(const std::string& command) const {
        return output("tictactoe " + command +
                      " --help | grep -Eo '^  (-h \\[ )?--[a-z-]+' | grep -o -- '--.*' | sort");
    }

    std::string completed(const std::string& words) const {
        return output("source \"$ROOT/src/cli/completion.bash\"; COMP_WORDS=(tictactoe " + words +
                      "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tictactoe; printf '%s\\n' "
                      "\"${COMPREPLY[@]}\" | sort");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(docs, Documented)

BOOST_AUTO_TEST_CASE(every_option_is_completed_and_in_the_manual) {
    const std::string manual = output("cat \"$ROOT\"/man/*.6");
    for (const std::string command :
         {"play", "tui", "gtp", "record", "replay", "grade", "report"}) {
        const std::string options = optionsInHelp(command);
        BOOST_TEST(holds(options, "--version"));
        BOOST_TEST(completed(command + " --") == options);
        BOOST_TEST(holds(completed("''"), command));
        for (const std::string_view option : linesOf(options)) {
            BOOST_CHECK_MESSAGE(ttt::contains(manual, "Fl " + std::string(option.substr(1))),
                                option);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_help_has_an_example_and_names_its_page) {
    for (const std::string command :
         {"play", "tui", "gtp", "record", "replay", "grade", "report"}) {
        const std::string help = "tictactoe " + command + " --help | ";
        BOOST_TEST(holds(output(help + "grep ^Example:"), command == "play" ? "--style" : command));
        const std::string page = output(help + R"(sed -n 's/^Manual: *\(.*\)(\(.\))/\1.\2/p')");
        BOOST_TEST(holds(source("man/" + linesOf(page).at(0)), ".Sh SYNOPSIS"));
    }
    BOOST_TEST(!ttt::contains(output("tictactoe replay --help"), "canvas"));
}

BOOST_AUTO_TEST_CASE(every_choice_is_completed) {
    for (const std::string option :
         {"--style", "--computer", "--level", "--color", "grade --format", "grade --convention"}) {
        const std::string program = option.starts_with("grade") ? " -- true" : "";
        BOOST_TEST(completed(option + " ''") ==
                   output("tictactoe " + option + " wrong" + program +
                          " 2>&1 | sed 's/.*one of //; s/, not .*//; s/, /\\n/g' | sort"));
    }
}

BOOST_AUTO_TEST_CASE(the_readme_shows_real_output, *boost::unit_test::precondition(sandboxWorks)) {
    run("cp -r \"$ROOT/transcripts\" .; mkdir tests; cp -r \"$ROOT/tests/submissions\" tests");
    BOOST_TEST(checkSessionsIn("README.md") >= 8U);
}

BOOST_AUTO_TEST_CASE(the_readme_shows_real_screens) {
    const std::string commands[] = {
        "echo 1 2 | tictactoe --echo",
        R"(source "$ROOT/tests/support/screen.sh"
           open_window 64 18 'tictactoe tui --computer o --moves 1,2,9,5'
           await 'q quit'; press h; await 'Play 8'; screen)",
        "echo 1 2 5 | tictactoe --style grid --echo",
        R"(printf 'Ann\nBob\n1 4 2 5 3' | tictactoe --style match --echo)"};
    const std::vector<std::string> screens = blocksIn("README.md", "text");
    BOOST_REQUIRE(screens.size() == std::size(commands));
    for (std::size_t index = 0; index < screens.size(); ++index) {
        BOOST_TEST(holds(replaced(output(commands[index]) + '\n', " \n", "\n"), screens[index]));
    }
}

BOOST_AUTO_TEST_CASE(the_walk_through_shows_real_output) {
    write("shop.py", example("tictactoe-replay.6", "shop.py"));
    for (const std::string step : {"record", "replay", "change", "update", "prompt", "ci"}) {
        checkSession(example("tictactoe-replay.6", "walk: " + step));
    }
    BOOST_TEST(holds(read("report.xml"), "<testsuite"));
}

BOOST_AUTO_TEST_CASE(the_guide_to_the_transcripts_shows_real_output) {
    run("cp -r \"$ROOT\"/transcripts/* .; cp \"$(command -v model_answer)\" a.out");
    BOOST_TEST(checkSessionsIn("transcripts/README.md") == 3U);
}

BOOST_AUTO_TEST_CASE(the_first_loop_forgives_spacing_and_neither_forgives_a_missed_diagonal) {
    run("cp -r \"$ROOT\"/transcripts/* .");
    const std::vector<std::string> sessions = blocksIn("transcripts/README.md", "console");
    const auto failuresOf = [&](const std::string& program, std::size_t loop) {
        write("a.out", "#!/bin/sh\n" + program + '\n');
        return output("chmod +x a.out; {\n" + Session(sessions.at(loop)).script + "} | grep ^FAIL");
    };
    const std::string spaced = R"(tictactoe | sed 's/^ */\t/; s/Row: /\n\nRow:/')";
    BOOST_TEST(failuresOf(spaced, 0) == "");
    BOOST_TEST(linesOf(failuresOf(spaced, 1)).size() == 12U);

    write("blind.cpp",
          replaced(source("tests/submissions/model_answer.cpp"), "board[0][2] == mark", "false"));
    BOOST_REQUIRE(run("g++ blind.cpp -o blind").status == 0);
    for (const std::size_t loop : {0U, 1U}) {
        BOOST_TEST(failuresOf("exec ./blind 2>/dev/null", loop) ==
                   "FAIL plain/x-wins-rising-diagonal.in\n");
    }
}

BOOST_AUTO_TEST_CASE(the_piping_examples_show_real_output) {
    checkSession(example("tictactoe.6", "piped game"));
    checkSession(example("tictactoe.6", "piped moves"));
    checkSession(example("tictactoe.6", "piped computer"));
}

BOOST_AUTO_TEST_CASE(the_embedding_examples_run) {
    write("embed.sh", example("tictactoe-gtp.7", "bash example"));
    write("embed.py", example("tictactoe-gtp.7", "python example"));
    BOOST_TEST(output("bash embed.sh") == example("tictactoe-gtp.7", "bash output"));
    BOOST_TEST(output("python3 embed.py") == example("tictactoe-gtp.7", "python output"));
}

BOOST_AUTO_TEST_CASE(the_teachers_week_runs, *boost::unit_test::precondition(sandboxWorks)) {
    const std::string model = source("tests/submissions/model_answer.cpp");
    const auto step = [&](const std::string& name) { return example("tictactoe-grade.6", name); };
    write("lab5.conf", step("lab5.conf"));
    write("main.cpp", model);
    BOOST_TEST(output(step("student")).starts_with("main.cpp: pass, 20/20"));

    write("al_101_1_main.cpp", "int turn;\n" + model);
    write("di_102_2_essay.pdf", "");
    const ShellResult graded = run("bsdtar -acf submissions.zip ??_10*\n" + step("grading"));
    BOOST_TEST(graded.err.ends_with("\nname,score out of 20,comment\ndi,,\n"));
    BOOST_TEST(holds(read("class.html"), "no-globals (-5)"));

    write("marks.csv", step("marks.csv"));
    BOOST_TEST(
        run(step("finishing")).err.starts_with("tictactoe: warning: di will get the feedback"));
    BOOST_TEST(read("grades.csv") == "Student,ID,Section,Lab 5\nal,101,,19.2\ndi,102,,9.6\n");
    BOOST_TEST(
        holds(output("bsdtar -xOf feedback.zip al_101_1_*.txt"), "main.cpp:1: turn is a global"));
    BOOST_TEST(holds(output("bsdtar -xOf feedback.zip di_102_2_*.txt"), "hand in the source."));
}

BOOST_AUTO_TEST_CASE(a_mended_typo_replaces_the_first_results,
                     *boost::unit_test::precondition(sandboxWorks)) {
    const auto step = [&](const std::string& name) { return example("tictactoe-grade.6", name); };
    const std::string model = source("tests/submissions/model_answer.cpp");
    write("lab5.conf", step("lab5.conf"));
    write("al_101_1_main.cpp", model);
    write("bo_102_2_main.cpp", replaced(model, "return 0;", "retrun 0;"));
    run("bsdtar -acf submissions.zip ??_10*\n" + step("grading"));
    BOOST_TEST(holds(read("results.json"), "retrun"));

    write("marks.csv", step("marks after mending"));
    run(step("mending") + step("after mending"));
    BOOST_TEST(read("grades.csv") == "Student,ID,Section,Lab 5\nal,101,,20\nbo,102,,18\n");
}

BOOST_AUTO_TEST_CASE(the_week_of_other_homework_runs,
                     *boost::unit_test::precondition(sandboxWorks)) {
    const auto step = [&](const std::string& name) { return example("tictactoe-grade.6", name); };
    const std::string hours = "h = float(input('Hours (1-80): '))\n";
    write("model.py", hours + "print(f'Pay: ${30 * h + 15 * max(0, h - 40):,.2f}')\n");
    const std::vector<std::string> recording = linesOf(step("recording"));
    BOOST_TEST(run(recording.at(0), "35\n").status == 0);
    BOOST_TEST(run(recording.at(1), "50\n").status == 0);
    write("lab6.conf", step("lab6.conf"));

    const std::string asked = "h = int(input('How long did you work? '))\n";
    const std::string right = asked + "print('You earn', 30 * h + 15 * max(0, h - 40))\n";
    write("home/pay.py", asked + "print('You earn', 30 * h)\n");
    BOOST_TEST(output("cp -r lab6.conf cases home; cd home; " + step("second student"))
                   .starts_with("pay.py: pass, 20/20"));

    write("al_101_1_pay.py", right);
    write("bo_102_2_pay.py", read("home/pay.py"));
    BOOST_TEST(run("bsdtar -acf submissions.zip ??_10*\n" + step("second grading")).status == 1);
    write("cy_LATE_103_3_pay.py", right);
    run("bsdtar -acf later.zip ??_*.py\n" + step("latecomer"));
    BOOST_TEST(read("grades.csv") ==
               "Student,ID,Section,Lab 6\nal,101,,30\nbo,102,,20\ncy,103,,27\n");
    const std::string feedback = output("bsdtar -xOf feedback.zip");
    BOOST_TEST(holds(feedback, "It was late, which costs 3 of 30 points."));
    BOOST_TEST(holds(feedback, "overtime (-10)"));
    BOOST_TEST(!ttt::contains(feedback, "1,650"));
}

BOOST_AUTO_TEST_CASE(the_validator_example_takes_lines_in_any_order) {
    write("judge", example("tictactoe-replay.6", "validator"));
    write("t.transcript", "| a\n| b\n");
    const std::string replay =
        "chmod +x judge; tictactoe replay --validator judge t.transcript -- printf ";
    BOOST_TEST(output(replay + "'b\\na\\n'") == "1 passed, 0 failed\n");
    BOOST_TEST(holds(output(replay + "'b\\n'"), "not the right lines"));
}

BOOST_AUTO_TEST_CASE(the_transcript_example_replays) {
    write("t.transcript", example("tictactoe-transcript.5", "example"));
    BOOST_TEST(output("tictactoe replay $ENGINE_LIMITS t.transcript") == "1 passed, 0 failed\n");
}

BOOST_AUTO_TEST_CASE(the_autograder_runs_in_gradescopes_layout,
                     *boost::unit_test::precondition(isRoot)) {
    write("autograder/run_autograder", example("tictactoe-grade.6", "run_autograder"));
    write("autograder/submission/main.cpp",
          replaced(source("tests/submissions/model_answer.cpp"), "isBoardFull(board))", "false)") +
              "#include <fstream>\nconst bool tried = !(std::ofstream(\"" +
              path("autograder/results/marker") + "\") << 1);\n");
    write("autograder/results/marker", "untouched");
    BOOST_TEST(run("mkdir autograder/source; chmod -R a+rwx .; "
                   "autograder/run_autograder")
                   .status == 0);
    BOOST_TEST(
        output(
            R"(jq -r '.score, (.tests[] | select(.status == "failed") | .name)' autograder/results/results.json)") ==
        "90\nties\n");
    BOOST_TEST(read("autograder/results/marker") == "untouched");
    BOOST_TEST(output("rm -r autograder/submission; autograder/run_autograder; jq .score "
                      "autograder/results/results.json") == "0\n");
    BOOST_TEST(run("bash -n", example("tictactoe-grade.6", "setup.sh")).status == 0);
}

BOOST_AUTO_TEST_SUITE_END()
