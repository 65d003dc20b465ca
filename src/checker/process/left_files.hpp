// Reading the files that a run leaves in its folder. The program chose what is there, so no link is
// followed, nothing is waited for, and nothing is read whole.
#pragma once

#include "process/descriptor.hpp"
#include "process/program.hpp"

namespace ttt {

struct LeftFile {
    Descriptor file;
    std::string nearMiss; ///< If it is not there, a file whose name differs only in letter case.
};

LeftFile findLeftFile(const std::string& folder, const std::string& name);

/// Closed unless `name` is a plain file below `folder`.
Descriptor openLeftFile(const std::string& folder, const std::string& name);

/// None if it is closed. Reading stops just past `limit` bytes.
std::optional<std::string> readLeftFile(Descriptor& file, std::size_t limit);

} // namespace ttt
