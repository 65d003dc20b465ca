// Knowing a case again, after a class was graded on it.
//
// A name is not enough. Two folders may each have a case 1, a folder may be renamed, and `report`
// may run from another folder than `grade` did. So the results keep a fingerprint of each case, and
// names only choose between equal cases, or serve for older results, which have no fingerprints.
#pragma once

#include "transcript/cases/case.hpp"

#include <string>
#include <vector>

namespace ttt {

/// A checksum of what the case types and expects, whatever its path, comments or line ends. Results
/// files keep it, so it must stay the same in every release.
std::string fingerprintOf(const Case& parsed);

/// A case as the results know it.
struct GradedCase {
    std::string id; ///< The stem of its file or, where that was taken, its path at the time.
    std::string fingerprint;
    bool hidden = false;
};

struct CaseMatch {
    std::vector<GradedCase> candidates; ///< Several if nothing tells which is meant.
    bool hasChanged = false;            ///< They have its name, but hold something else.
};

/// Which of the graded cases the case in these files may be.
CaseMatch matchCase(const CaseFiles& files, const std::vector<GradedCase>& graded);

/// True for a file of a case, and for a folder that holds cases and nobody's work.
bool holdsOnlyCases(const std::string& path);

} // namespace ttt
