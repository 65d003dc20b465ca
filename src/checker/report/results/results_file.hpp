// The results of grading, as `--format json` writes them and `report` reads them back.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// A file that gives no version is in format 1.
constexpr int RESULTS_VERSION = 2;

/// What a class was graded on.
struct Assignment {
    std::string scope;               ///< What was judged, in words.
    std::vector<std::string> checks; ///< Their ids, in the order of every report but one.
    std::vector<std::string> csvColumns;
    Weights weights;
};

struct Results {
    int version = RESULTS_VERSION;
    Assignment assignment;
    std::vector<std::string> scoredWith; ///< The options that its scores, but no result, reflect.
    std::vector<WordedHandIn> handIns;

    bool hidesAny() const;
    void hide(const std::string& id);

    /// Adds the students of a later file, each in place of the same student here. Gives the names
    /// of those who were replaced. Throws the difference if the checks are not the same.
    std::vector<std::string> merge(Results later);
};

/// Throws if it is damaged, or is any other file.
Results readResults(const std::string& path);

} // namespace ttt
