#include "grade/model/suite.hpp"
#include "measure.hpp"
#include "support/referee.hpp"

namespace {

void pipeEachGame(const ttt::Series& games) {
    for (const ttt::TicTacToe& game : games) {
        std::string input;
        for (const ttt::Cell cell : game.moves()) {
            input += referee::rowAndColumn(cell.index()) + '\n';
        }
        runOnPipes({"model_answer"}, input);
    }
}

Task command(const Words& words) {
    return [words] { runOnFile(words, "/dev/null"); };
}

} // namespace

int main() {
    const Shell shell;
    Scoreboard board;
    const ttt::Series games = ttt::makeSuite(true).positions;
    auto times = medians(5, {command({"tictactoe", "grade", "--jobs", "2", "--no-sandbox",
                                      "--thorough", "--", "model_answer"}),
                             [&] { pipeEachGame(games); }});
    board.ratioAtMost("--thorough / piping its " + std::to_string(games.size()) + " covering games",
                      times[0], times[1], 2);

    const std::string source = setting("ROOT") + "/tests/submissions/model_answer.cpp";
    times = medians(5, {command({"g++", "-O0", source, "-o", shell.path("built")}),
                        command({"tictactoe", "grade", "--jobs", "2", shell.path("built")})});
    board.ratioAtMost("The default suite in the sandbox / one compile", times[1], times[0], 6);

    // Built programs, because a compiler's memory would hide the grader's. One run each: it is
    // long.
    shell.run("for size in 40 400; do mkdir $size; for n in $(seq $size); do ln built $size/$n; "
              "done; done");
    std::vector<double> peaks;
    const auto gradeClass = [&](const std::string& size) -> Task {
        return [&, size] {
            peaks.push_back(
                peakMebibytes(shell, "true", "tictactoe grade --jobs 2 --no-sandbox " + size));
        };
    };
    times = medians(1, {gradeClass("400"), gradeClass("40")});
    board.ratioAtMost("Time per submission, 400 submissions / 40", times[0] / 400, times[1] / 40,
                      1.2);
    board.atMost("Peak memory, 400 submissions / 40", peaks[0] / peaks[1], 1.2);
    return board.exitStatus();
}
