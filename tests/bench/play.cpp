#include "measure.hpp"
#include "support/referee.hpp"

int main() {
    setenv("LC_ALL", "C", 1);
    const Shell shell;
    Scoreboard board;

    const std::string game = "1 2 1 2 4 2 3 3 1 2 1 2 2 1 3 3 2\n";
    auto times = medians(2001, {[&] { runOnPipes({"tictactoe"}, game); },
                                [&] { runOnPipes({"model_answer"}, game); }});
    board.ratioAtMost("One piped game / the model answer", times[0], times[1], 0.7);

    std::string games;
    referee::forEachGame([&](const std::vector<int>& moves, const referee::Board&) {
        for (const int cell : moves) {
            games += referee::rowAndColumn(cell) + ' ';
        }
        games.back() = '\n';
    });
    shell.write("games", games);
    times = medians(21, {[&] {
                             runOnFile({"tictactoe", "--batch"}, shell.path("games"));
                         },
                         [&] {
                             runOnFile({"wc", "-w"}, shell.path("games"));
                         }});
    board.ratioAtMost("--batch on all games / wc -w", times[0], times[1], 8);

    shell.run("for n in 1 10; do (yes 4 | head -n ${n}000000; echo quit) >refused$n; done");
    times = medians(5, {[&] { runOnFile({"tictactoe"}, shell.path("refused10")); },
                        [&] { runOnFile({"tictactoe"}, shell.path("refused1")); }});
    board.ratioAtMost("Ten million refused entries / one million", times[0], times[1], 13);
    board.atMost("Peak MiB, ten million refused entries",
                 peakMebibytes(shell, "cat refused10", "tictactoe"), 8);

    const auto match = [&](const std::string& rounds) {
        return peakMebibytes(shell,
                             "(echo; echo; yes '1 4 2 5 3 y' | head -n " + rounds + "; echo quit)",
                             "tictactoe --style match");
    };
    board.atMost("Peak memory, a match of 100,000 rounds / of 10,000",
                 match("100000") / match("10000"), 1.1);

    // The kernel counts each time that a process has gone back to sleep.
    const std::string wakings = shell.output(R"(source "$ROOT/tests/support/screen.sh"
        open_window 80 24 'exec tictactoe tui --computer x'; await 'Your turn'
        status=/proc/$(emulator display -p '#{pane_pid}')/status
        sleeps() { awk '/ctxt_switches/ { sum += $2 } END { print sum }' "$status"; }
        sleep 1; before=$(sleeps); sleep 3; echo $(($(sleeps) - before)))");
    board.atMost("Times that tui wakes in three idle seconds", std::stod(wakings), 0);
    return board.exitStatus();
}
