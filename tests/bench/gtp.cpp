#include "measure.hpp"
#include "process/descriptor.hpp"
#include "support/referee.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <random>

namespace {

/// A command that is asked one thing at a time.
class Peer {
public:
    explicit Peer(const Words& command) : child(start(command, in.childs.get(), out.childs.get())) {
        fcntl(out.ours.get(), F_SETFL, 0);
    }

    ~Peer() {
        in.ours.close();
        finish(child);
    }

    void ask(std::string_view line, int times) {
        for (std::array<char, 256> reply; times > 0; --times) {
            if (write(in.ours.get(), line.data(), line.size()) <= 0 ||
                read(out.ours.get(), reply.data(), reply.size()) <= 0) {
                throw std::runtime_error("no reply");
            }
        }
    }

private:
    ttt::Pipe in = ttt::Pipe::toChild();
    ttt::Pipe out = ttt::Pipe::fromChild();
    pid_t child;
};

std::string randomGames(int commands) {
    std::mt19937 random(1);
    std::string text;
    for (referee::Board board = referee::EMPTY_BOARD; commands > 0; --commands) {
        const std::vector<int> moves = referee::legalMoves(board);
        if (moves.empty()) {
            text += "clear_board\n";
            board = referee::EMPTY_BOARD;
            continue;
        }
        const int cell = moves[random() % moves.size()];
        text += std::string("play ") + (referee::toMove(board) == 'X' ? 'b' : 'w') + ' ' +
                "ABC"[cell % 3] + "321"[cell / 3] + '\n';
        board = referee::after(board, cell);
    }
    return text;
}

void measureThroughput(const Words& engine, Scoreboard& board) {
    const std::string commands = randomGames(1000000);
    const auto times = medians(31, {[&] { runOnPipes(engine, commands); },
                                    [&] {
                                        runOnPipes({"wc", "-w"}, commands);
                                    }});
    board.ratioAtMost("A million commands / wc -w", times[0], times[1], 2.5);
    const std::string againstGnugo = "Command rate / gnugo's";
    if (const auto gnugo = findTool({"gnugo"})) {
        const Words command = {*gnugo, "--mode", "gtp", "--boardsize", "3"};
        const Task theirs = [&] { runOnPipes(command, commands); };
        board.atLeast(againstGnugo, medians(3, {theirs})[0] / times[0], 30);
    } else {
        board.skip(againstGnugo, "gnugo");
    }

    std::string moves;
    for (int move = 0; move < 900000; ++move) {
        moves.append(move % 9 % 2 == 0 ? "genmove b\n" : "genmove w\n")
            .append(move % 9 == 8 ? "clear_board\n" : "");
    }
    board.atLeast("Millions of perfect moves a second",
                  0.9 / medians(11, {[&] { runOnPipes(engine, moves); }})[0], 1);
}

void measureLatency(const Words& engine, Scoreboard& board) {
    cpu_set_t oneCore;
    CPU_ZERO(&oneCore);
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &oneCore);
    ttt::checked(sched_setaffinity(0, sizeof oneCore, &oneCore), "cannot pin");

    std::vector<double> firstMoves;
    for (int round = 0; round < 51; ++round) {
        Peer fresh(engine);
        fresh.ask("name\n", 1);
        firstMoves.push_back(medians(1, {[&] { fresh.ask("genmove b\n", 1); }})[0]);
    }
    std::ranges::sort(firstMoves);
    board.atMost("Milliseconds for the first perfect move",
                 firstMoves[firstMoves.size() / 2] * 1000, 3);

    Peer ours(engine);
    Peer cat({"cat"});
    const auto times = medians(
        101, {[&] { ours.ask("ttt-state\n", 2000); }, [&] { cat.ask("ttt-state\n", 2000); }});
    board.ratioAtMost("2,000 round trips on one core / cat", times[0], times[1], 1.3);
}

} // namespace

int main() {
    setenv("LC_ALL", "C", 1);
    const Shell shell;
    const Words engine = {"tictactoe", "gtp"};
    Scoreboard board;
    measureThroughput(engine, board);
    shell.write("games", randomGames(1000000) + "clear_board\n");
    board.atMost("Peak MiB, ten million commands",
                 peakMebibytes(shell, "for n in {1..10}; do cat games; done", "tictactoe gtp"), 8);
    board.atMost("Peak MiB, ten million passes",
                 peakMebibytes(shell,
                               "(echo ttt-position XXXOO....; yes play b pass | head -n 10000000)",
                               "tictactoe gtp"),
                 8);
    measureLatency(engine, board);
    return board.exitStatus();
}
