#include "report/wording/scores.hpp"

#include "report/wording/notes.hpp"

#include <algorithm>
#include <utility>

namespace ttt {
namespace {

std::vector<Measure> measuresOf(const WordedProgram& program) {
    std::vector<Measure> measures;
    measures.reserve(program.checks.size());
    for (const WordedCheck& check : program.checks) {
        measures.push_back(
            {check.name, check.status, check.parts, check.ofSource, check.isCase, check.cause});
    }
    return measures;
}

std::string pointsOf(Points earned, Points worth) {
    return earned.text() + " of " + worth.text() + " points";
}

std::string awardFor(const Parts& parts, const std::string& points) {
    return std::to_string(parts.working) + " of the " + std::to_string(parts.all) +
           " ways to win (eight for each player) were seen to work, which earns " + points + '.' +
           (parts.undecided == 0
                ? ""
                : " For " + std::to_string(parts.undecided) + " of them, the results do not tell.");
}

void applyScore(WordedCheck& check, const CheckScore& score, int points) {
    check.measured = std::exchange(check.status, score.status);
    check.score = score;
    check.points = points;
    if (score.basis == CheckScore::Basis::Parts) {
        check.award = awardFor(*check.parts, pointsOf(score.earned, Points::whole(points)));
    } else if (score.basis == CheckScore::Basis::Teacher) {
        check.award = "The teacher gave " + pointsOf(score.earned, Points::whole(points)) + '.';
        check.advice.clear();
        if (check.passed()) {
            check = check.withoutEvidence();
        }
    }
}

/// On the scale of the checks, whose losses add up to it, and on that of the gradebook.
std::string baseOnBothScales(const Score& score) {
    const std::string scaled = ", which is " + fractionText(score.scaled(score.base), score.outOf);
    return pointsOf(score.base, score.total) + (score.outOf == score.total ? "" : scaled);
}

/// Full marks need no arithmetic, and nor does a score that was given as it will be uploaded.
bool needsScalingExplained(const Score& score, const TeachersMarks& marks) {
    const bool isAsGiven = marks.wholeOutOf == score.outOf && marks.whole == score.points;
    return score.outOf != score.total && score.unscaled != score.total && !score.needsReview &&
           !isAsGiven;
}

std::vector<std::string> remarksOn(const Score& score, const TeachersMarks& marks) {
    std::vector<std::string> remarks;
    if (score.isProposed) {
        const std::string_view reason =
            score.sweepingCause.empty() ? "a program was never seen to work here" : SWEEPING_REASON;
        remarks.push_back("The proposed score is " + baseOnBothScales(score) +
                          ". The teacher must confirm it, because " + std::string(reason) + '.');
    } else if (score.needsReview) {
        remarks.push_back("So far it has " + baseOnBothScales(score) +
                          ". The teacher must decide what is unknown.");
    }
    if (marks.whole) {
        remarks.push_back("The teacher set the score to " +
                          pointsOf(*marks.whole, marks.wholeOutOf.value_or(score.total)) + '.');
    }
    if (!score.adjustment.isZero()) {
        const bool adds = score.adjustment > Points();
        const Points size = adds ? score.adjustment : Points() - score.adjustment;
        remarks.push_back((adds ? "The teacher added " : "The teacher took off ") +
                          pointsOf(size, score.total) + '.');
    }
    if (!score.penalty.isZero()) {
        remarks.push_back("It was late, which costs " + pointsOf(score.penalty, score.total) + '.');
    }
    if (needsScalingExplained(score, marks)) {
        remarks.push_back(pointsOf(score.unscaled, score.total) + " are scaled to " +
                          score.points.text() + " of " + score.outOf.text() + '.');
    }
    if (!marks.comment.empty()) {
        remarks.push_back("The teacher's comment: " + marks.comment);
    }
    return remarks;
}

/// What we could not decide is no news once the teacher has decided it. Nor are the failures that
/// we saw in a program to which the teacher then gave full marks.
bool isSuperseded(const WordedCheck& check, const Score& score) {
    const auto isMarked = [](const CheckScore& each) {
        return each.basis == CheckScore::Basis::Teacher;
    };
    if (check.measured == Status::Unknown) {
        const bool teacherMadeItFinal =
            !score.needsReview && (score.isTeachers || std::ranges::any_of(score.checks, isMarked));
        return isMarked(check.score) || teacherMadeItFinal;
    }
    return check.status == Status::Fail && score.isTeachers && score.verdict == Status::Pass;
}

/// The score that `marks.whole` replaces, on its scale, if that was final and is another.
std::optional<Points> overruledBy(const TeachersMarks& marks, const WordedProgram& program,
                                  Scoring scoring, bool rivalIsUnbuilt) {
    scoring.acceptsProposed = false;
    scoring.outOf = marks.wholeOutOf;
    const Score own = scoreOf(measuresOf(program), scoring, {}, {rivalIsUnbuilt});
    return own.needsReview || own.points == marks.whole ? std::nullopt : std::optional(own.points);
}

} // namespace

ScoredHandIn scored(const WordedHandIn& measured, const Scoring& scoring,
                    const TeachersMarks& marks) {
    std::vector<Score> scores;
    scores.reserve(measured.programs.size());
    for (const WordedProgram& program : measured.programs) {
        scores.push_back(scoreOf(measuresOf(program), scoring));
    }
    const std::size_t best = bestOf(scores);
    const bool rivalIsUnbuilt =
        std::ranges::any_of(measured.programs, &WordedProgram::failedToBuild);
    ScoredHandIn handIn{.student = measured.student,
                        .program = measured.programs[best],
                        .score = scoreOf(measuresOf(measured.programs[best]), scoring, marks,
                                         {rivalIsUnbuilt, measured.student.late}),
                        .comment = marks.comment,
                        .measured = &measured,
                        .best = best,
                        .marks = marks};
    handIn.remarks = remarksOn(handIn.score, marks);
    if (marks.whole) {
        handIn.overruled = overruledBy(marks, measured.programs[best], scoring, rivalIsUnbuilt);
    }
    for (std::size_t at = 0; at < handIn.program.checks.size(); ++at) {
        WordedCheck& check = handIn.program.checks[at];
        applyScore(check, handIn.score.checks[at], scoring.weights.at(check.name));
        check.isSuperseded = isSuperseded(check, handIn.score);
        if (handIn.score.isTeachers) {
            check.advice.clear();
        }
    }
    for (std::size_t other = 0; other < scores.size(); ++other) {
        if (other != best) {
            const bool isOpen = scores[other].needsReview && !scores[other].isProposed;
            const Note::Kind kind =
                isOpen ? Note::Kind::OtherProgramUndecided : Note::Kind::OtherProgramScores;
            handIn.program.notes.push_back(
                describeNote({kind,
                              {handIn.program.name, measured.programs[other].name,
                               fractionText(scores[other].points, scores[other].outOf)}}));
        }
    }
    return handIn;
}

void reopenUntriedLines(WordedHandIn& handIn, const Weights& weights) {
    for (WordedProgram& program : handIn.programs) {
        for (WordedCheck& check : program.checks) {
            if (check.linesLeftUntried && weights.at(check.name) > 0) {
                check.status = Status::Unknown;
                check.cause = idOf(Cause::LinesLeftUntried);
                check.advice = "To have every line tried, give these --points to grade too.";
            }
        }
    }
}

} // namespace ttt
