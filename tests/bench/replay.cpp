#include "base/text.hpp"
#include "measure.hpp"

namespace {

void measureGoldenFiles(const Shell& shell, const std::string& transcript, Scoreboard& board) {
    const auto inShell = [&](const std::string& script) -> Task {
        return [&shell, script] {
            if (shell.run(script).status != 0) {
                throw std::runtime_error(script + " failed");
            }
        };
    };
    shell.write("die.py",
                "import random\nprint('Got', random.randint(1, int(input('Sides: '))))\n");
    const Task record = inShell("echo 99 | tictactoe record --force die -- python3 die.py");
    board.atMost("Seconds to record a small Python program", medians(5, {record})[0], 3);

    for (int index = 0; index < 500; ++index) {
        shell.write("stale/" + std::to_string(index) + ".transcript",
                    ttt::replaced(transcript, "| Row: {", "| Line: {"));
    }
    const std::string copy = "rm -rf work; cp -r stale work; ";
    const auto times = medians(
        3, {inShell(copy), inShell(copy + "! tictactoe replay --jobs 2 work -- model_answer"),
            inShell(copy + "tictactoe replay --jobs 2 --update work -- model_answer")});
    board.ratioAtMost("--update of 500 cases, with its wait / their replay", times[2] - times[0],
                      times[1] - times[0], 6);

    // A source has its clock fixed, so no wait hides the cost of losing every wildcard.
    const auto updateOf = [&](int lines) {
        const std::string count = std::to_string(lines);
        return inShell("seq -f '| step %g took \\* us' " + count + " >long.transcript; " +
                       "tictactoe replay --update long.transcript -- steps.py " + count);
    };
    shell.write(
        "steps.py",
        "import sys\nfor n in range(int(sys.argv[1])): print('step', n + 1, 'needed 7 us')\n");
    const auto sizes = medians(3, {updateOf(5000), updateOf(50000)});
    board.ratioAtMost("--update, time per line, 50,000 lines / 5,000", sizes[1] / 10, sizes[0],
                      1.5);
}

} // namespace

int main() {
    const Shell shell;
    const std::string moves = "1 2 1 2 4 2 3 3 1 2 1 2 2 1 3 3 2";
    const std::string transcript =
        shell.read(setting("ROOT") + "/transcripts/assignment/sample.transcript");
    const std::string printed = shell.output("model_answer", moves);
    const std::string cramTest = "  $ echo " + moves + " | model_answer\n  " +
                                 ttt::joined(ttt::splitLines(printed), "\n  ") + '\n';
    shell.write("moves", moves);
    for (int index = 0; index < 5000; ++index) {
        const std::string name = std::to_string(index);
        shell.write("many/" + name + ".transcript", transcript);
        if (index < 500) {
            shell.write("few/" + name + ".transcript", transcript);
            shell.write("cram/" + name + ".t", cramTest);
        }
    }
    const auto replay = [&](const std::string& folder,
                            const std::string& option = "--jobs=2") -> Task {
        return [&, folder, option] {
            runOnFile({"tictactoe", "replay", "--jobs=2", option, shell.path(folder), "--",
                       "model_answer"},
                      "/dev/null");
        };
    };
    const Task bareLoop = [&] {
        for (int run = 0; run < 500; ++run) {
            runOnFile({"model_answer"}, shell.path("moves"));
        }
    };
    std::vector<Task> tasks = {replay("few"), bareLoop, replay("many"),
                               replay("few", "--terminal")};
    const auto cram = findTool({"cram3", "cram"});
    if (cram) {
        const Words command = {*cram, shell.path("cram")};
        tasks.emplace_back([command] { runOnFile(command, "/dev/null"); });
    }
    const auto times = medians(5, tasks);

    Scoreboard board;
    board.ratioAtMost("500 cases / a bare serial loop", times[0], times[1], 1);
    const std::string againstCram = "Speed on 500 cases / cram's";
    if (cram) {
        board.atLeast(againstCram, times[4] / times[0], 5);
    } else {
        board.skip(againstCram, "cram");
    }
    board.ratioAtMost("Time per case, 5,000 cases / 500", times[2] / 5000, times[0] / 500, 1.2);
    board.ratioAtMost("--terminal / pipes", times[3], times[0], 3);
    measureGoldenFiles(shell, transcript, board);
    const auto peak = [&](const std::string& folder) {
        return peakMebibytes(shell, "true",
                             "tictactoe replay --jobs 2 " + folder + " -- model_answer");
    };
    board.atMost("Peak memory, 5,000 cases / 500", peak("many") / peak("few"), 1.2);
    for (const std::string line : {"|", "| {}", "| \\*", "| x\\c", "!"}) {
        constexpr int MEBIBYTES = 8;
        shell.run("yes '" + line + "' | head -n " +
                  std::to_string((MEBIBYTES << 20) / (line.size() + 1)) +
                  " >big.transcript; echo '| end' >>big.transcript");
        const double used =
            peakMebibytes(shell, "true", "sh -c '! tictactoe replay big.transcript -- echo hi'");
        board.atMost("Peak memory / size, failing lines of " + line, used / MEBIBYTES, 20);
    }
    return board.exitStatus();
}
