// The students whose scores are not final, as the start of a marks file.
#pragma once

#include "report/worded.hpp"

#include <set>

namespace ttt {

/// The checks that a person must decide, with their points, or nothing if a whole score is better.
std::string fewOpenChecks(const ScoredHandIn& handIn);

/// On the gradebook's scale, as in `2.5/20`, before any adjustment or penalty.
std::string proposedScoreOf(const ScoredHandIn& handIn);

/// For a score with a sweeping cause: that cause, its checks and its first message. For any other
/// proposed score: the first error, and the compiler's version.
std::string groundsFor(const ScoredHandIn& handIn);

/// The command with which the teacher plays it. Empty if the results do not tell, or if nothing
/// was built.
std::string playCommandFor(const ScoredHandIn& handIn, const std::string& calledAs);

class Undecided {
public:
    /// `sharedNames` are those that fit more than one student.
    Undecided(std::set<std::string> sharedNames, std::string ourName)
        : shared(std::move(sharedNames)), calledAs(std::move(ourName)) {}

    /// Takes no notice of one whose score is final.
    void add(const ScoredHandIn& handIn);

    bool empty() const { return rows.empty(); }

    /// Who they are, and then the instructions and the lines.
    std::string message() const;

    std::string instructions() const;

    /// A header, and a row for each, with the score if one is proposed.
    std::string lines() const;

private:
    std::set<std::string> shared;
    std::string calledAs;
    std::vector<std::string> rows; ///< The first two cells of each.
    std::vector<std::string> summaries;
    std::string neverWorked;
    std::string perhapsMisread;
    std::string commands;
    std::vector<std::string> columns;
    Points outOf;
    bool anyProposed = false;
};

} // namespace ttt
