// Which words of a command are code, as in `timeout 5 python3 -B main.py list.json`. Code is run in
// its real place, where it finds its modules. Every other file reaches a run as a copy, so when in
// doubt a word is not code: that costs a message, and the opposite mistake may cost a file.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace ttt {

/// The place of the program that the command is about: 0, unless that is `env` or `timeout`.
std::size_t placeOfProgram(std::span<const std::string> words);

/// The place of the script, if that program is an interpreter that we know by name.
std::optional<std::size_t> placeOfScript(std::span<const std::string> words);

} // namespace ttt
