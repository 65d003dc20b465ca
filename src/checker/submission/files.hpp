// Telling the files of a hand-in apart.
#pragma once

#include "submission/hand_in.hpp"

namespace ttt {

constexpr std::size_t MAX_SOURCE_MEBIBYTES = 2;

/// `extensions` is a list such as `.c .h`. Letter case does not matter.
bool hasExtension(const std::string& name, std::string_view extensions);

bool isArchiveName(const std::string& name);
bool isDocumentName(const std::string& name);

/// True for `main.py:Zone.Identifier`, which Windows leaves beside a downloaded file that is copied
/// into WSL. Some tools change the colon or drop it.
bool isZoneIdentifier(const std::string& name);

/// True if a part of the path is something that operating systems or development tools leave
/// behind.
bool isLitter(const std::string& name);

/// True for a plain file that can be read, and is small enough to be a source.
bool isSmallFile(const std::string& path);

/// All that is in a folder, sorted. Links are not followed: one could lead to another student's
/// work, or to the teacher's. A folder of litter is listed, but not opened.
std::vector<HandInFile> filesIn(const std::string& folder);

} // namespace ttt
