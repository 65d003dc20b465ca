// Timing commands side by side, and holding the results to their targets.
#pragma once

#include "support/shell.hpp"

#include <functional>
#include <vector>

using Words = std::vector<std::string>;
using Task = std::function<void()>;

/// Starts a command, found on PATH, with these descriptors as stdin and stdout.
pid_t start(const Words& command, int input, int output);

/// Throws unless it exits with status 0.
void finish(pid_t child);

/// From start to exit, with no shell between. Output is discarded.
void runOnFile(const Words& command, const std::string& inputPath);

/// Writes `input` to one pipe and drains another.
void runOnPipes(const Words& command, std::string_view input);

/// The median seconds of each task. They take turns, so that drift touches all alike.
std::vector<double> medians(int rounds, const std::vector<Task>& tasks);

/// Of the command after `feed |`, by GNU time.
double peakMebibytes(const Shell& shell, const std::string& feed, const std::string& command);

class Scoreboard {
public:
    void atMost(const std::string& what, double value, double target) {
        add(what, value, "<=", target, value <= target);
    }
    void atLeast(const std::string& what, double value, double target) {
        add(what, value, ">=", target, value >= target);
    }

    /// Also prints the two times behind the ratio.
    void ratioAtMost(const std::string& what, double ours, double theirs, double target);

    /// For a comparison with a tool that is not installed. In CI, that is a miss.
    void skip(const std::string& what, const std::string& tool);

    int exitStatus() const { return allMet ? 0 : 1; }

private:
    void add(const std::string& what, double value, const char* relation, double target, bool met);

    bool allMet = true;
};
