// The teacher's files and ours, which may lie among the hand-ins and are nobody's work.
#pragma once

#include "submission/download/download.hpp"

#include <filesystem>

namespace ttt {

/// Removes the feedback, the reports, their backups and the teacher's files from the files of the
/// folder `root`, and gives their names.
Words takeOurOwn(std::vector<HandInFile>& files, const std::filesystem::path& root,
                 const HandInSearch& search);

/// True if a path on the command line is a report, a backup or one of the teacher's files.
bool isOurOwn(const std::string& path, const HandInSearch& search);

/// False if the file, which lies in this folder of hand-ins, cannot be anybody's work.
bool mayBeWork(const std::string& file, const std::string& folder);

} // namespace ttt
