// Finding the cases that a command line names. Nothing that looks like one is dropped in silence.
#pragma once

#include "transcript/cases/case.hpp"

namespace ttt {

struct CaseSearch {
    std::function<void(const std::string&)> warn;
    bool takesLoneInputs = false; ///< Their answers are about to be written.
    std::string skippedFolder;    ///< Where this run saves its own files.
    std::vector<std::string>
        usedElsewhere; ///< Such as the program, which may be named like a case.
};

/// Sorted by path, with case 2 before case 10. A folder that cannot be read is a case that will
/// fail to load. Throws if one of `paths` is missing, or there are no cases.
std::vector<CaseFiles> findCases(const std::vector<std::string>& paths, const CaseSearch& search);

} // namespace ttt
