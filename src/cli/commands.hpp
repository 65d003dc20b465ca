// The subcommands. Each takes the words after its name and returns the exit status.
#pragma once

#include <string>
#include <vector>

namespace ttt {

using Words = std::vector<std::string>;

constexpr int EXIT_OK = 0;
constexpr int EXIT_NOT_PASSED = 1;
constexpr int EXIT_TROUBLE = 2;

int playCommand(const Words& words);
int tuiCommand(const Words& words);
int gtpCommand(const Words& words);
int recordCommand(const Words& words);
int replayCommand(const Words& words);
int gradeCommand(const Words& words);
int reportCommand(const Words& words);

} // namespace ttt
