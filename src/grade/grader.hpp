// Grading one submission from start to finish.
#pragma once

#include "grade/drive/examination.hpp"
#include "submission/build.hpp"
#include "transcript/judge.hpp"

namespace ttt {

struct GradeOptions {
    ReplayOptions replay;
    ExaminationOptions games;
    std::vector<std::pair<std::string, Case>> expected; ///< The teacher's cases, by check name.
    std::map<std::string, int> points;                  ///< Where they are not the usual ones.

    bool sourceRules = false;
    bool casesOnly = false; ///< No game is played.

    /// One sentence on what is judged, for the end of a report.
    std::string scope() const;

    /// Every check that a submission gets, in order, with its name and its points.
    std::vector<WordedCheck> checklist() const;
};

/// Grading may go on in several threads at once. Whatever goes wrong with one hand-in is its own
/// result, and is not thrown.
class Grader {
public:
    Grader(const Host& place, const GradeOptions& chosen) : host(place), options(chosen) {}

    /// The hand-in's best program counts. If `program` is given, it stands for the hand-in's files.
    WordedHandIn grade(const HandIn& handIn, const std::optional<Program>& program) const;

    /// What to install, for the hand-ins that could not be built without it. Not while grading.
    const std::set<std::string>& missingTools() const { return missing; }

private:
    WordedHandIn gradeBuild(const Build& build, BuildFolder& folder) const;
    WordedHandIn completed(WordedHandIn partial, const std::string& whyUnknown) const;

    const Host& host;
    const GradeOptions& options;
    mutable std::mutex mutex;
    mutable std::set<std::string> missing;
};

constexpr const char* NOT_GRADED =
    "not graded: the run was interrupted first, so this report is incomplete";

} // namespace ttt
