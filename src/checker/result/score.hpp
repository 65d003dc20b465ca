// Scoring, as a pure function of results, weights and the teacher's own marks.
#pragma once

#include "result/graded.hpp"
#include "result/points.hpp"

#include <map>

namespace ttt {

/// The points of every check, by its id. 0 makes a failure a mere note.
using Weights = std::map<std::string, int>;
constexpr int MAX_WEIGHT = 10000;

/// How a whole class is scored.
struct Scoring {
    Weights weights;
    bool partial = false; ///< A failed check that has parts earns a share of its points.
    std::optional<Points> outOf;
    bool acceptsProposed = false;
    Points latePenalty; ///< Before scaling.

    Points total() const;
};

/// What the teacher says of one student.
struct TeachersMarks {
    std::map<std::string, Points> checks;
    std::optional<Points> whole; ///< Out of `wholeOutOf`, or else of the checks' total.
    std::string comment;
    Points adjustment;                ///< It may be negative.
    std::optional<Points> wholeOutOf; ///< The N of a column `score out of N`.

    // A bare number names no scale, unlike a percentage, so the teacher may have meant another.
    bool wholeIsBare = false;
    bool adjustmentIsBare = false;
};

/// All that scoring needs to know of a check.
struct Measure {
    std::string id;
    Status status = Status::Pass;
    std::optional<Parts> parts;
    bool ofSource = false; ///< A pass does not show that the program works.
    bool isCase = false;
    std::string cause; ///< Its id, unless the check passed.
};

struct CheckScore {
    enum class Basis { Status, Parts, Teacher };

    Status status = Status::Pass; ///< After the teacher's mark.
    Basis basis = Basis::Status;
    Points earned;
    Points lost;       ///< In a final score, these add up to all that is missing.
    bool open = false; ///< A person must decide it.
};

struct Score {
    Status verdict = Status::Pass;
    Points points;
    Points outOf;
    Points base; ///< From the checks or from the teacher, before the next two.
    Points adjustment;
    Points penalty;
    Points unscaled;
    Points total;             ///< Of all the checks, before scaling.
    bool needsReview = false; ///< The points are not final, until a person has looked.
    bool isProposed = false;  ///< No check is open, but nothing proves that the fault is not ours.
    bool isTeachers = false;  ///< The teacher gave the whole of it.
    std::vector<CheckScore> checks;

    /// A cause that fails so many of the game's checks that we may have misread the program. Empty
    /// once the teacher has confirmed or replaced the score.
    std::string sweepingCause;

    /// From the scale of the checks to that of the gradebook.
    Points scaled(Points ofTotal) const {
        return total.isZero() ? ofTotal : outOf.share(ofTotal.hundredths, total.hundredths);
    }

    CheckScore& compiles() { return checks.front(); }
    const CheckScore& compiles() const { return checks.front(); }
};

struct Circumstances {
    bool rivalIsUnbuilt = false; ///< Another program in the hand-in may be the real one.
    bool late = false;
};

/// The first measure is `compiles`.
Score scoreOf(const std::vector<Measure>& measures, const Scoring& scoring,
              const TeachersMarks& marks = {}, Circumstances circumstances = {});

/// Of the programs in one hand-in, the one that counts.
std::size_t bestOf(const std::vector<Score>& scores);

} // namespace ttt
