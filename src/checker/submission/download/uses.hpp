// What the sources in a download say about one another. Names alone are not proof.
#pragma once

#include "submission/hand_in.hpp"

namespace ttt {

/// Empty unless it is a source or a header of a readable size.
std::string sourceTextOf(const HandInFile& file);

/// How many of the files and folders at the top hold a program that no other file uses.
std::size_t countSeparatePrograms(const std::vector<HandInFile>& files);

/// As `mentionsMain`, for a file that has yet to be read.
bool hasMain(const HandInFile& file);

/// `main`, the other C or C++ sources that have none and share one of the headers among `files`
/// with it, and the headers that they all include. Nothing if two headers have one name.
std::vector<HandInFile> programAround(const HandInFile& main, const std::vector<HandInFile>& files);

/// Canvas renames `game.h` to `game-2.h` if the student has used that name before, which breaks the
/// `#include`. The suffix is taken off unless the source asks for the name as it is.
void dropCanvasSuffixes(std::vector<HandInFile>& files);

} // namespace ttt
