// Games held one entry at a time: each prompt must arrive before its answer is sent.
#include "support/checks.hpp"
#include "support/live.hpp"

#include <csignal>

using enum Live::Over;

BOOST_AUTO_TEST_SUITE(interactive)

BOOST_AUTO_TEST_CASE(each_prompt_comes_before_its_answer) {
    for (const Live::Over channel : {Pipes, Terminal}) {
        Live game("exec tictactoe", channel);
        for (const std::string_view move : {"11", "21", "12", "22", "13"}) {
            game.until(".\nRow: ");
            game.send(std::string{move[0], '\n'});
            BOOST_TEST(game.until("Column: ") ==
                       (channel == Pipes ? "" : std::string{move[0], '\n'}) + "Column: ");
            game.send(std::string{move[1], '\n'});
        }
        BOOST_TEST(game.finish() == 0); // With its input still open.
        BOOST_TEST(game.rest.ends_with("Row 3: * * *\nPlayer 1 (X) WINS!!!!!\n"));
    }
}

BOOST_AUTO_TEST_CASE(a_tool_gets_a_line_back_for_each_line) {
    const std::pair<std::string, std::vector<std::string>> exchanges[] = {
        {"1 1", {"X**/***/*** o-to-move", "X**/*O*/*** x-to-move"}},
        {"1 1", {"error 2: row 1, column 1 is taken"}},
        {"4 1", {"error 3: '4' is not a row from 1 to 3"}},
        {"3 4 1", {"error 4: '4' is not a column from 1 to 3"}},
        {"1 2", {"XX*/*O*/*** o-to-move", "XXO/*O*/*** x-to-move"}},
        {"undo", {"X**/*O*/*** x-to-move"}},
        {"1 2", {"XX*/*O*/*** o-to-move", "XXO/*O*/*** x-to-move"}},
        {"3 3", {"XXO/*O*/**X o-to-move", "XXO/*O*/O*X o-wins", "Player 2 (O) WINS!!!!!"}}};
    Live game("exec tictactoe --state --quiet --computer o", Pipes);
    for (const auto& [line, replies] : exchanges) {
        game.send(line + '\n');
        for (const std::string& reply : replies) {
            BOOST_TEST(game.until("\n") == reply + '\n');
        }
    }
    BOOST_TEST(game.finish() == 0);
    BOOST_TEST(game.rest == "");
}

BOOST_AUTO_TEST_CASE(a_terminal_stays_tidy) {
    for (const std::string options : {"", "--echo"}) {
        Live game("exec tictactoe " + options, Terminal);
        game.until(".\nRow: ");
        game.send("\n");
        BOOST_TEST(game.until("Row: ") == "\nRow: ");
        game.send("4 1\n"); // The 1 is dropped with the typo.
        BOOST_TEST(game.until("Row: ") == "4 1\nInvalid Row!\nRow: ");
        game.send("1 2\n");
        BOOST_TEST(game.until("Columns") == "1 2\nColumn: 2\n       Columns");
        BOOST_TEST(!ttt::contains(game.until(".\nRow: "), "\x1B"));
    }
}

BOOST_AUTO_TEST_CASE(lines_typed_ahead_are_shown_after_their_prompts) {
    Live game("until read -t 0; do :; done; exec tictactoe", Terminal);
    game.send("2\n");
    BOOST_TEST(game.until("Column: ").ends_with(".\nRow: 2\nColumn: "));
}

BOOST_AUTO_TEST_CASE(control_d_and_control_c_end_the_line) {
    Live ended("exec tictactoe --style grid", Terminal);
    ended.until("(1-9): ");
    ended.send("\x04");
    BOOST_TEST(ended.finish() == 1);
    BOOST_TEST(ended.rest == "\ntictactoe: input ended before the game did\n");

    Live interrupted("exec tictactoe --style match", Terminal);
    interrupted.until("name: ");
    interrupted.send("\x03");
    BOOST_TEST(interrupted.finish() == 128 + SIGINT);
    BOOST_TEST(interrupted.rest.ends_with("\n"));
}

BOOST_AUTO_TEST_CASE(a_terminal_gets_colour_marks_and_the_commands) {
    const auto screenOf = [](const std::string& variables) {
        Live game(variables + " exec tictactoe --style grid", Terminal);
        const std::string opening = game.until("(1-9): ");
        game.send("1 4 2 5 3\n");
        return opening + game.until("(y/n): ");
    };
    BOOST_TEST(holds(screenOf(""), "\x1B[1;31;7m[X]\x1B[0m"));
    const std::string plain = screenOf("NO_COLOR=1");
    BOOST_TEST(!ttt::contains(plain, "\x1B"));
    BOOST_TEST(holds(plain, "Commands: help board state moves review hint undo new quit"));
    BOOST_TEST(holds(plain, " O |(O)|"));
    BOOST_TEST(holds(plain, "[X]|[X]|[X]"));
    BOOST_TEST(holds(screenOf("LC_ALL=C.UTF-8"), "───┼───"));
    BOOST_TEST(screenOf("TERM=dumb").find_first_of("\x1B[") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_guess_at_a_command_is_pointed_to_help) {
    for (const std::string guess : {"q", "exit", "?"}) {
        for (const Live::Over channel : {Pipes, Terminal}) {
            Live game("exec tictactoe", channel);
            game.until(".\nRow: ");
            game.send(guess + '\n');
            BOOST_TEST(ttt::contains(game.until("Row: "), "Type help") == (channel == Terminal));
        }
    }
}

BOOST_AUTO_TEST_CASE(on_a_terminal_moves_gives_the_command_that_resumes) {
    Live game("exec tictactoe --style grid --computer o --moves '1 5'", Terminal);
    game.until("(1-9): ");
    game.send("moves\n");
    BOOST_TEST(holds(game.until("(1-9): "),
                     "1  5\nTo resume: tictactoe --style grid --computer o --moves '1  5'\n"));
}

BOOST_AUTO_TEST_CASE(an_empty_board_has_nothing_to_resume) {
    Live game("exec tictactoe --style grid", Terminal);
    game.until("(1-9): ");
    game.send("moves help quit\n");
    BOOST_TEST(game.finish() == 0);
    BOOST_TEST(holds(game.rest, "# no moves yet"));
    BOOST_TEST(!ttt::contains(game.rest, "To resume"));
}

BOOST_AUTO_TEST_CASE(a_row_and_a_column_typed_from_habit_play_nothing) {
    for (const std::string pair : {"1 3", "1,3", "(2, 2)"}) {
        for (const std::string options : {"--style grid", "--style match --computer o"}) {
            Live game("exec tictactoe " + options, Terminal);
            if (options.ends_with('o')) {
                game.until("name: ");
                game.send("Ann\n");
            }
            game.until("(1-9): ");
            game.send(pair + '\n');
            BOOST_TEST(holds(game.until("(1-9): "), "one number here. Enter a cell from 1"));
            game.send("state\n");
            BOOST_TEST(holds(game.until("(1-9): "), "***/***/*** x-to-move"));
        }
    }
    BOOST_TEST(Shell().output("tictactoe --style grid --quiet", "1 3\nstate quit") ==
               "X*O/***/*** x-to-move\n");
}

BOOST_AUTO_TEST_CASE(a_narrow_window_gets_no_key) {
    for (const int columns : {29, 30}) {
        Live game("stty cols " + std::to_string(columns) + "; exec tictactoe --style grid",
                  Terminal);
        BOOST_TEST(ttt::contains(game.until("(1-9): "), "4 | 5 | 6") == (columns == 30));
    }
}

BOOST_AUTO_TEST_CASE(q_and_exit_leave_in_mid_game_and_between_games) {
    for (const std::string word : {"q", "Q", "exit"}) {
        for (const std::string moves : {"1", "'1 4 2 5 3'"}) {
            Live game("exec tictactoe --style grid --moves " + moves, Terminal);
            game.until("): ");
            game.send(word + '\n');
            BOOST_TEST(game.finish() == 0);
            BOOST_TEST(game.rest == word + '\n');
        }
    }
}

BOOST_AUTO_TEST_CASE(a_question_mark_is_help_only_on_a_terminal_with_commands) {
    const auto replyTo = [](const std::string& options, Live::Over channel) {
        Live game("exec tictactoe --style grid " + options, channel);
        game.until("(1-9): ");
        game.send("?\n");
        return game.until("(1-9): ");
    };
    BOOST_TEST(holds(replyTo("", Terminal), "Or enter a command:"));
    BOOST_TEST(holds(replyTo("", Pipes), "not a whole number"));
    BOOST_TEST(holds(replyTo("--no-commands", Terminal), "not a whole number"));
}

BOOST_AUTO_TEST_CASE(a_hint_is_in_words_only_in_casual_play) {
    const auto hintOf = [](const std::string& style, Live::Over channel) {
        Live game("exec tictactoe --quiet --position XX./.O./... --style " + style, channel);
        game.send("hint quit\n");
        BOOST_TEST(game.finish() == 0);
        return game.rest;
    };
    BOOST_TEST(holds(hintOf("grid", Terminal), "\nPlay 3 to block X"));
    BOOST_TEST(hintOf("grid", Pipes) == "Hint: 3 ties with best play.\n");
    BOOST_TEST(holds(hintOf("assignment", Terminal), "\nHint: 1 3 ties with best play.\n"));
}

BOOST_AUTO_TEST_CASE(the_opening_line_gives_the_command_for_the_full_screen_game) {
    for (const std::string style : {"grid", "match"}) {
        Live game("NO_COLOR=1 exec -a ./play tictactoe --style " + style, Terminal);
        BOOST_TEST(game.until("\n") == "For a full-screen game, run: ./play tui\n");
    }
    BOOST_TEST(Live("exec tictactoe", Terminal).until("\n") == "       Columns\n");
}

BOOST_AUTO_TEST_CASE(quit_leaves_at_either_name) {
    for (const std::string word : {"quit", " Quit ", "q", "exit"}) {
        for (const bool atSecondName : {false, true}) {
            Live game("exec tictactoe --style match", Terminal);
            game.until("name: ");
            if (atSecondName) {
                game.send("Quit Smith\n");
                game.until("name: ");
            }
            game.send(word + '\n');
            BOOST_TEST(game.finish() == 0);
            BOOST_TEST(game.rest == word + "\nThanks for playing!\n");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_name_is_asked_for_again_after_control_characters_or_help) {
    const std::pair<std::string, std::string> replies[] = {{"Sra\x1B[D\x1B[Da", "Type it again."},
                                                           {"Sa\x01ra", "Type it again."},
                                                           {"?", "Type a name"}};
    Live game("NO_COLOR=1 exec tictactoe --style match --computer o", Terminal);
    game.until("name: ");
    for (const auto& [typed, reply] : replies) {
        game.send(typed + '\n');
        BOOST_TEST(holds(game.until("Player 1 (X), enter your name: "), reply));
    }
    game.send("Zoë\n");
    BOOST_TEST(game.until("(1-9): ").ends_with("\nZoë (X), choose a cell (1-9): "));
}

BOOST_AUTO_TEST_CASE(the_prompt_comes_back_after_fg) {
    for (const std::string resume : {"fg", "bg; wait; fg"}) {
        Live game("set -m; NO_COLOR=1 tictactoe --style grid; echo stopped; " + resume, Terminal);
        game.until("(1-9): ");
        game.send("5\n");
        game.until("(1-9): ");
        game.send("\x1A");
        game.until("stopped\n");
        BOOST_TEST(game.until("(1-9): ").ends_with("grid\nPlayer O, choose a cell (1-9): "));
        game.send("q\n");
        BOOST_TEST(game.finish() == 0);
        BOOST_TEST(game.rest == "q\n");
    }
}

BOOST_AUTO_TEST_SUITE_END()
