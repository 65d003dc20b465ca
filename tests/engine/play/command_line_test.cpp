// Playing from a shell: wrong usage, hostile input and failing output.
#include "support/checks.hpp"

#include <random>

BOOST_FIXTURE_TEST_SUITE(command_line, Shell)

BOOST_AUTO_TEST_CASE(wrong_usage_names_its_cause) {
    const std::pair<std::string, std::string> cases[] = {
        {"--ech", "unknown option '--ech'; did you mean '--echo'?"},
        {"--stlye=grid", "did you mean '--style'?"},
        {"replya transcripts --jobs 2", "did you mean 'replay'?"},
        {"gtp --levle easy", "did you mean '--level'?"},
        {"gtp --quiet", "for this command"},
        {"--json", "'--json' for this command; --help lists"},
        {"gpt", "did you mean 'gtp'?"},
        {"grid", "did you mean '--style grid'?"},
        {"macth --computer o", "did you mean '--style match'?"},
        {"--seed 1 gtp", "must come first"},
        {"--style fancy", "assignment, grid, match"},
        {"--seed -1", "--seed"},
        {"--seed", "missing"},
        {"--position XXX/OOO/...", "both players"},
        {"--position 'X........ x-to-move'", "the status contradicts the board"},
        {"--moves '1 1  2 2  1 1'", "move 3: row 1, column 1 is taken"},
        {"--moves '1 x' --style grid", "move 2: 'x' is not a cell"},
        {"--moves '# from --position X........' --position .X.......", "not the --position"},
        {"--batch --computer o", "--batch"},
        {"no-such-file.txt", "no-such-file.txt: No such file"},
        {"/", "/: Is a directory"},
        {"/dev/null extra", "unexpected argument 'extra'"},
        {"$'--\\e[2J'", "\\x1B[2J"},
    };
    for (const auto& [arguments, cause] : cases) {
        BOOST_TEST_CONTEXT(arguments) {
            const ShellResult result = run("tictactoe " + arguments);
            BOOST_TEST(result.status == 2);
            BOOST_TEST(result.out == "");
            BOOST_TEST(result.err.starts_with("tictactoe: "));
            BOOST_TEST(holds(result.err, cause));
        }
    }
}

BOOST_AUTO_TEST_CASE(what_moves_prints_restores_the_game) {
    const std::string cases[][4] = {
        {"", "", "3 2  2 2", "X**/*X*/*O* o-to-move\nX**/***/*O* x-to-move\n"},
        {"--style grid", "", "8 5", "X**/*X*/*O* o-to-move\nX**/***/*O* x-to-move\n"},
        {"--style match", "A\nB\n", "8 5", "X**/*X*/*O* o-to-move\nX**/***/*O* x-to-move\n"},
        {"--style grid --computer o", "", "2", "XXO/*O*/*** x-to-move\nX**/*O*/*** x-to-move\n"}};
    for (const auto& [options, names, moves, states] : cases) {
        const std::string engine = "tictactoe --quiet " + options;
        write("list", output(engine + " --position X........", names + moves + " moves quit"));
        BOOST_TEST(output(engine + " --moves \"$(cat list)\"", names + "state undo state quit") ==
                   states);
    }
    BOOST_TEST(output("tictactoe --quiet --moves '# no moves yet'", "state quit") ==
               "***/***/*** x-to-move\n");
}

BOOST_AUTO_TEST_CASE(strict_stops_at_the_first_slip) {
    const std::string won = "1 1\n2 1\n1 2\n2 2\n1 3\n";
    const std::string cases[][3] = {
        {"", "1 1\n4 1\n2 2\n", "2: '4' is not a row from 1 to 3"},
        {"", "1 1\n2 l\n", "2: 'l' is not a column from 1 to 3"},
        {"", "1 1\n\n1 1\n", "3: row 1, column 1 is taken"},
        {"", won + "\n# over\n3 3\n", "8: '3' comes after the end of the game"},
        {"", "quit\n1 1\n", "2: '1' comes after the end of the game"},
        {"", "1 1\n", "1: input ended before the game did"},
        {"--style grid", "5\n5\n", "2: cell 5 is taken"},
        {"--style grid", "1 4 2 5 3\n9\n", "2: '9' is not y or n, and the game is over"},
        {"--style match", "A\nB\n1 4 2 5 3 n\n9\n", "4: '9' comes after the end of the game"},
        {"--batch", "1 1\n2 2 2\n3 3\n", "2: the last move has a row but no column"}};
    for (const auto& [options, moves, message] : cases) {
        write("moves.txt", moves);
        for (const std::string quiet : {"", "--quiet "}) {
            const ShellResult result = run("tictactoe --strict " + quiet + options + " moves.txt");
            BOOST_TEST(result.status == 1);
            BOOST_TEST(result.err == "moves.txt:" + message + '\n');
        }
    }
    const ShellResult clean = run("tictactoe --strict --quiet", won + "\n  # the end\n\n");
    BOOST_TEST(clean.status == 0);
    BOOST_TEST(clean.out + clean.err == "Player 1 (X) WINS!!!!!\n");
}

BOOST_AUTO_TEST_CASE(junk_ends_in_a_clear_error) {
    std::string junk(100000, '\0');
    std::ranges::generate(
        junk, [random = std::mt19937(1)]() mutable { return static_cast<char>(random() | 0x80); });
    const ShellResult garbage = run("tictactoe --echo", "\x1B[2J\n" + junk);
    BOOST_TEST(garbage.status == 1);
    BOOST_TEST(!ttt::contains(garbage.out, "\x1B"));

    const ShellResult endless = run("tictactoe /dev/zero");
    BOOST_TEST(endless.status == 2);
    BOOST_TEST(endless.err == "tictactoe: /dev/zero:1: the line is longer than 1 MiB\n");

    BOOST_TEST(run("tictactoe /dev/null").status == 1);
    BOOST_TEST(run("tictactoe <&-").status == 2);
}

BOOST_AUTO_TEST_CASE(the_model_answer_prints_what_the_engine_does) {
    const char* entries[] = {"1", "2", "3", "1",   "2",  "3",
                             "0", "4", "x", "1.5", "+2", "99999999999999999999"};
    std::mt19937 random(1);
    for (int game = 0; game < 40; ++game) {
        std::string input;
        for (auto count = random() % 150; count > 0; --count) {
            input.append(entries[random() % std::size(entries)])
                .append(random() % 2 == 0 ? " " : "\n");
        }
        const ShellResult engine = run("tictactoe", input);
        const ShellResult model = run("model_answer", input);
        BOOST_TEST(model.out == engine.out);
        BOOST_TEST(model.status == engine.status);
    }
}

BOOST_AUTO_TEST_SUITE_END()
