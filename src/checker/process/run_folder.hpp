// What a run finds in its folder. It gets copies, so that it cannot spoil the files of a suite.
#pragma once

#include "process/program.hpp"

#include <functional>

namespace ttt {

/// The things that a program's arguments name in the folder where they were typed.
struct NamedPaths {
    std::vector<std::string> files;   ///< Relative arguments, of which each run gets a copy.
    std::vector<std::string> folders; ///< Relative arguments, to which each run gets a link.
};

/// `resolved` has just been found by the name `typed`. It gets that name for itself, if that is
/// safe. An interpreter's script becomes an absolute path, as does a program behind `env` or
/// `timeout`.
Program asTyped(Program resolved, const std::string& typed);

/// Makes absolute those arguments that lead out of the folder, and lists the others that name
/// something. No file is listed for which `isAnswer` is true.
NamedPaths placeArguments(Program& program,
                          const std::function<bool(const std::string&)>& isAnswer);

/// Fills a folder to serve as a program's `ownFiles`. `seen` gives a path as the program sees it.
void stage(const NamedPaths& named, const std::string& folder,
           const std::function<std::string(const std::string&)>& seen);

/// Fills the empty folder of one run.
void furnish(const std::string& scratch, const Program& program);

} // namespace ttt
