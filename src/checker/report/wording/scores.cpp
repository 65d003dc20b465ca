#include "report/wording/scores.hpp"

#include "report/wording/notes.hpp"

#include <utility>

namespace ttt {
namespace {

std::vector<Measure> measuresOf(const WordedProgram& program) {
    std::vector<Measure> measures;
    measures.reserve(program.checks.size());
    for (const WordedCheck& check : program.checks) {
        measures.push_back({check.name, check.status, check.parts, check.ofSource});
    }
    return measures;
}

std::string pointsOf(Points earned, Points worth) {
    return earned.text() + " of " + worth.text() + " points";
}

std::string awardFor(const Parts& parts, const std::string& points) {
    return std::to_string(parts.working) + " of the " + std::to_string(parts.all) +
           " pairs of a line and a player were seen to work, which earns " + points + '.' +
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

std::vector<std::string> remarksOn(const Score& score, const std::string& comment) {
    std::vector<std::string> remarks;
    if (score.isProposed) {
        remarks.push_back("The proposed score is " + pointsOf(score.base, score.total) +
                          ". The teacher must confirm it, because a program was never seen to "
                          "work here.");
    } else if (score.needsReview) {
        remarks.push_back("So far it has " + pointsOf(score.base, score.total) +
                          ". The teacher must decide what is unknown.");
    }
    if (score.isTeachers) {
        remarks.push_back("The teacher set the score to " + pointsOf(score.base, score.total) +
                          '.');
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
    if (!comment.empty()) {
        remarks.push_back("The teacher's comment: " + comment);
    }
    return remarks;
}

std::string scalingOf(const Score& score) {
    if (score.outOf == score.total || score.unscaled == score.total || score.needsReview) {
        return "";
    }
    return pointsOf(score.unscaled, score.total) + " are scaled to " + score.points.text() +
           " of " + score.outOf.text() + '.';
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
                        .best = best};
    handIn.remarks = remarksOn(handIn.score, marks.comment);
    handIn.scaling = scalingOf(handIn.score);
    if (marks.whole) {
        Scoring strict = scoring;
        strict.acceptsProposed = false;
        const Score own =
            scoreOf(measuresOf(measured.programs[best]), strict, {}, {rivalIsUnbuilt});
        handIn.overruled =
            own.needsReview || own.base == *marks.whole ? std::nullopt : std::optional(own.base);
    }
    for (std::size_t at = 0; at < handIn.program.checks.size(); ++at) {
        WordedCheck& check = handIn.program.checks[at];
        applyScore(check, handIn.score.checks[at], scoring.weights.at(check.name));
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
                               scores[other].points.text()}}));
        }
    }
    return handIn;
}

} // namespace ttt
