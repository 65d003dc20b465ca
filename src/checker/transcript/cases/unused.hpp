// The files of a suite that look as if they count, and do not.
#pragma once

#include "transcript/cases/case.hpp"
#include "transcript/cases/partners.hpp"

#include <set>

namespace ttt {

struct UnusedFiles {
    /// Those that belong to a case by their name, by their extension.
    std::map<std::string, std::vector<std::string>> ofCases;
    std::vector<std::string> transcripts; ///< Saved without their extension.
};

/// Looks in the `searched` folders, and beside each case. No file of `explained` is listed.
UnusedFiles unusedFiles(const std::vector<CaseFiles>& cases,
                        const std::set<std::filesystem::path>& searched,
                        const std::set<std::string>& explained, Partners& partners);

} // namespace ttt
