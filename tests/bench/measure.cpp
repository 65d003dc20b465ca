#include "measure.hpp"

#include "io/stream.hpp"
#include "process/descriptor.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <thread>

using ttt::checked;
using ttt::Descriptor;

pid_t start(const Words& command, int input, int output) {
    std::vector<char*> words;
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::runtime_error("cannot start " + command[0]);
    }
    return child;
}

void finish(pid_t child) {
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("a measured command failed");
    }
}

void runOnFile(const Words& command, const std::string& inputPath) {
    const Descriptor input(checked(open(inputPath.c_str(), O_RDONLY | O_CLOEXEC), "open"));
    const Descriptor nowhere(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open"));
    finish(start(command, input.get(), nowhere.get()));
}

void runOnPipes(const Words& command, std::string_view input) {
    ttt::Pipe in = ttt::Pipe::toChild();
    ttt::Pipe out = ttt::Pipe::fromChild();
    fcntl(in.ours.get(), F_SETFL, 0);
    fcntl(out.ours.get(), F_SETFL, 0);
    const pid_t child = start(command, in.childs.get(), out.childs.get());
    in.childs.close();
    out.childs.close();
    const auto feed = [&] {
        ttt::descriptorSink(in.ours.get(), "a pipe")(input);
        in.ours.close();
    };
    std::jthread feeder;
    if (input.size() > 4096) {
        feeder = std::jthread(feed);
    } else {
        feed();
    }
    for (std::array<char, 65536> buffer; read(out.ours.get(), buffer.data(), buffer.size()) > 0;) {
    }
    finish(child);
}

std::vector<double> medians(int rounds, const std::vector<Task>& tasks) {
    std::vector<std::vector<double>> times(tasks.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            const auto before = std::chrono::steady_clock::now();
            tasks[task]();
            times[task].push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count());
        }
    }
    std::vector<double> middles;
    for (std::vector<double>& series : times) {
        std::ranges::sort(series);
        middles.push_back(series[series.size() / 2]);
    }
    return middles;
}

double peakMebibytes(const Shell& shell, const std::string& feed, const std::string& command) {
    shell.run(feed + " | env time -qo peak -f '%x %M' " + command + " >/dev/null");
    const std::string report = shell.read("peak");
    if (!report.starts_with("0 ")) {
        throw std::runtime_error(command + " failed");
    }
    return std::stod(report.substr(2)) / 1024;
}

void Scoreboard::ratioAtMost(const std::string& what, double ours, double theirs, double target) {
    atMost(what, ours / theirs, target);
    std::printf("    %.4g s against %.4g s\n", ours, theirs);
}

void Scoreboard::skip(const std::string& what, const std::string& tool) {
    std::printf("%-64s  skipped: needs %s\n", what.c_str(), tool.c_str());
    allMet &= std::getenv("CI") == nullptr;
}

void Scoreboard::add(const std::string& what, double value, const char* relation, double target,
                     bool met) {
    std::printf("%-64s %8.2f  (target %s %g)%s\n", what.c_str(), value, relation, target,
                met ? "" : "  MISSED");
    std::fflush(stdout);
    allMet &= met;
}
