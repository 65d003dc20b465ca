#include "grade/model/suite.hpp"
#include "measure.hpp"
#include "support/referee.hpp"

#include <unistd.h>

#include <cstdio>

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

/// Gradescope's containers, like Docker's, give root no CAP_SYS_PTRACE.
void measureGradescopeRecipe(Scoreboard& board, const std::string& source) {
    const std::string what = "The Gradescope recipe without CAP_SYS_PTRACE / with it";
    if (geteuid() != 0) { // Not Scoreboard::skip, because CI need not run as root.
        std::printf("%-64s  skipped: needs root\n", what.c_str());
        return;
    }
    const Words recipe = {"tictactoe",  "grade", "--no-sandbox", "--user", "nobody",
                          "--jobs",     "1",     "--max-memory", "512",    "--format",
                          "gradescope", source};
    Words confined = {"setpriv", "--bounding-set", "-sys_ptrace", "--inh-caps", "-all"};
    confined.insert(confined.end(), recipe.begin(), recipe.end());
    const std::vector<double> times = medians(5, {command(confined), command(recipe)});
    board.ratioAtMost(what, times[0], times[1], 2);
}

} // namespace

int main() {
    const Shell shell;
    Scoreboard board;
    const ttt::Series games = ttt::coveringGames();
    auto times = medians(5, {command({"tictactoe", "grade", "--jobs", "2", "--no-sandbox",
                                      "--thorough", "--", "model_answer"}),
                             [&] { pipeEachGame(games); }});
    board.ratioAtMost("--thorough / piping its " + std::to_string(games.size()) + " covering games",
                      times[0], times[1], 2);

    const std::string source = setting("ROOT") + "/tests/submissions/model_answer.cpp";
    const std::string built = shell.path("built");
    times = medians(9, {command({"g++", "-O0", source, "-o", built}),
                        command({"tictactoe", "grade", "--jobs", "2", built}),
                        command({"tictactoe", "grade", "--jobs", "2", "--no-sandbox", built})});
    board.ratioAtMost("The default suite in the sandbox / one compile", times[1], times[0], 1.5);
    board.ratioAtMost("The same / without the sandbox", times[1], times[2], 1.5);

    const std::string solitaire =
        setting("ROOT") + "/tests/corpus/programs/computer-moves-after-losing.cpp";
    const Words grading = {"tictactoe", "grade",    "--jobs",           "2",      "--opponent",
                           "computer",  "--points", "computer-moves=0", solitaire};
    times = medians(
        5, {command({"g++", "-O0", solitaire, "-o", shell.path("solitaire")}), command(grading)});
    board.ratioAtMost("Building and grading a game against the computer / one compile", times[1],
                      times[0], 3.5);

    measureGradescopeRecipe(board, source);

    // With one job, the time that passes is the processor's.
    shell.run("mkdir broken; for n in $(seq 10); do sed 's/return true;/return true/' " + source +
              " >broken/$n.cpp; done");
    times = medians(
        3,
        {[&] {
             shell.run("tictactoe grade --jobs 1 broken | grep -c 'proposed score is 0 ' >count");
         },
         command({"g++", "-O0", source, "-o", built})});
    board.ratioAtMost("A source that lacks a semicolon / one compile",
                      times[0] / std::stod(shell.read("count")), times[1], 4);

    // Built programs, because a compiler's memory would hide the grader's. One run each: it is
    // long.
    shell.run("for size in 40 400; do mkdir $size; for n in $(seq $size); do cp built $size/$n; "
              "done; bsdtar -acf $size.zip $size; done");
    std::vector<double> peaks;
    const auto gradeClass = [&](const std::string& zip) -> Task {
        return [&, zip] {
            peaks.push_back(
                peakMebibytes(shell, "true", "tictactoe grade --jobs 2 " + zip + " 2>/dev/null"));
        };
    };
    times = medians(1, {gradeClass("400.zip"), gradeClass("40.zip")});
    board.ratioAtMost("Time per submission, a zip of 400 / of 40", times[0] / 400, times[1] / 40,
                      1.2);
    board.atMost("Peak memory, a zip of 400 / of 40", peaks[0] / peaks[1], 1.2);
    return board.exitStatus();
}
