// Grading one submission from start to finish.
#pragma once

#include "grade/drive/discovery.hpp"
#include "grade/model/suite.hpp"
#include "submission/build.hpp"
#include "transcript/case.hpp"
#include "transcript/leniency.hpp"

#include <map>

namespace ttt {

struct CheckWeight {
    std::string_view name;
    int points;
};

/// In the order of every report.
constexpr CheckWeight STANDARD_CHECKS[] = {
    {"compiles", 10},     {"wins", 25},        {"last-move-win", 5}, {"ties", 10},
    {"no-early-end", 10}, {"winner-named", 5}, {"board-shown", 10},  {"taken-cell", 10},
    {"out-of-range", 10}, {"non-number", 5},   {"wording", 0},
};

constexpr int EXPECTED_CASE_POINTS = 10;

struct GradeOptions {
    Limits limits;
    Leniency leniency;
    Hints hints;
    bool thorough = false;
    std::size_t jobs = 1;                               ///< For the games of one submission.
    std::vector<std::pair<std::string, Case>> expected; ///< The teacher's cases, by check name.
    std::map<std::string, int> points;                  ///< For every check.

    /// Called as games finish, by one thread of a submission at a time.
    std::function<void(std::size_t done, std::size_t total)> onProgress;
};

/// Grading may go on in several threads at once.
class Grader {
public:
    Grader(const Workshop& place, const GradeOptions& chosen);

    /// Whatever goes wrong with one hand-in is its own result, and is not thrown.
    Submission grade(const HandIn& handIn) const;
    Submission grade(const std::string& name, const Program& program) const;
    Submission completed(Submission partial, const std::string& whyUnknown) const;

private:
    void examine(const Program& program, Submission& result) const;

    const Workshop& workshop;
    const GradeOptions& options;
    Suite suite;
};

} // namespace ttt
