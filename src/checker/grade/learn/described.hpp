// What a program's own screen says about the form of a move.
#pragma once

#include "grade/model/convention.hpp"

namespace ttt {

/// The numbers that the prompt at the end of `reply` asks for, or that a key above it shows.
std::optional<Convention> describedConvention(std::string_view reply);

/// One for each picture of the board that names the cells by nine different words or letters, as in
/// keyboard-key.py.
std::vector<Convention> conventionsOfKeys(std::string_view reply);

/// True if the screen has the letters that would label rows, columns or cells.
bool showsLetters(std::string_view reply);

} // namespace ttt
