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

    /// Of the teacher's cases, by their ids. Results from before release 2.1 have none.
    std::map<std::string, std::string> fingerprints;
};

/// A student who is in both of two files that are merged.
struct Repeat {
    std::string name;
    bool laterCounts = true;    ///< False if the earlier file has the newer attempt.
    bool isSameAttempt = false; ///< It is known to be the same work, graded twice.
};

struct Results {
    int version = RESULTS_VERSION;
    Assignment assignment;
    std::vector<std::string> scoredWith; ///< The options that its scores, but no result, reflect.
    std::vector<WordedHandIn> handIns;

    bool hidesAny() const;
    void hide(const std::string& id);

    /// Adds the students of a later file. Of a student who is in both, the newer attempt counts
    /// where the site's names tell, and otherwise the later file does. Throws the difference if the
    /// checks are not the same, or if one name stands for two different cases.
    std::vector<Repeat> merge(Results later);
};

/// Throws if it is damaged, or is any other file.
Results readResults(const std::string& path);

} // namespace ttt
