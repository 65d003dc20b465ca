#include "report/class_warnings.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/marks_columns.hpp"
#include "report/undecided.hpp"
#include "report/wording/scores.hpp"

namespace ttt {

void ClassWarnings::checkMarks(const ClassMarks& marks, const Scoring& scoring,
                               const Weights& before) {
    bool isReweighted = false;
    for (const auto& [name, given] : marks) {
        isReweighted |= given.wholeIsBare && scoring.total() != Scoring{before}.total();
        for (const auto& [id, points] : given.checks) {
            isReweighted |= scoring.weights.at(id) != before.at(id);
        }
    }
    if (isReweighted) {
        add("--points changes what your marks are out of, and they are not scaled; the total is "
            "now " +
            scoring.total().text());
    }
}

void ClassWarnings::checkSite(const ClassMarks& marks, const ReportStyle& style,
                              const std::string& gradebook, bool savesFeedback) {
    const bool hasComments =
        std::ranges::any_of(marks, [](const auto& entry) { return !entry.second.comment.empty(); });
    const bool sendsFeedback = !style.site.empty() || style.feedbackColumns || savesFeedback;
    if (hasComments && !sendsFeedback && !gradebook.empty() && gradebook != "moodle") {
        add("this gradebook does not carry your comments; send them with " +
            std::string(gradebook == "canvas" ? "--feedback" : "--feedback-columns"));
    }
    if (gradebook == "moodle" || style.site == "moodle") {
        add("Moodle's names cannot always show group work; if this was group work, do not upload "
            "it, since its ids are not participants'");
        add("in Moodle, turn on \"Offline grading worksheet\" and \"Feedback files\", and upload "
            "the "
            "grades before the feedback, or it skips them; to replace grades, allow updating "
            "records");
    }
    const std::size_t bar = style.column.rfind('|');
    const bool hasId =
        bar != std::string::npos && wholeNumber(trimmed(style.column.substr(bar + 1)));
    if (gradebook == "blackboard" && !hasId) {
        add("this --column has no id, so Blackboard will make a new column that is worth nothing; "
            "copy the whole heading from a downloaded gradebook, with its |NUMBER");
    }
}

void ClassWarnings::checkLateness(const std::vector<Student>& students) {
    // Only Canvas puts LATE into the names of files. Old results do not say which site they are
    // from, but if anyone in them is late, it was Canvas.
    const bool anyLate = std::ranges::any_of(students, &Student::late);
    const auto mayHideIt = [&](const Student& student) {
        return student.site != "canvas" &&
               !(student.site.empty() && !student.id.empty() && anyLate);
    };
    if (const auto count = std::ranges::count_if(students, mayHideIt); count > 0) {
        add("only Canvas's names show who was late, so --late-penalty cannot apply to " +
            std::to_string(count) + " of these students; use the column adjust of a marks file");
    }
}

void ClassWarnings::checkScale(const ScoredHandIn& handIn) {
    const TeachersMarks& marks = handIn.marks;
    const Score& score = handIn.score;
    const auto fitsOtherScale = [&](Points given) {
        const Points size = std::max(given, Points() - given);
        return score.outOf != score.total && !size.isZero() && size <= score.outOf;
    };
    const auto meaningOf = [&](Points given) {
        return " of " + given.text() + " for " + handIn.student.name + " counts out of " +
               score.total.text() + ", which is " + fractionText(score.scaled(given), score.outOf) +
               (score.needsReview ? "" : ", and the gradebook gets " + score.points.text());
    };
    if (marks.wholeIsBare && fitsOtherScale(score.base)) {
        add("your score" + meaningOf(score.base) +
            "; to say which scale you mean, call the column " +
            inQuotes(scoreTitleFor(score.outOf)) + " or " + inQuotes(scoreTitleFor(score.total)));
    }
    if (marks.adjustmentIsBare && fitsOtherScale(score.adjustment)) {
        add("your adjust" + meaningOf(score.adjustment) +
            "; a percentage means the same on both scales");
    }
}

void ClassWarnings::checkHeldBack(const ScoredHandIn& handIn) {
    if (handIn.score.isProposed && !handIn.score.sweepingCause.empty()) {
        add("the score of " + proposedScoreOf(handIn) + " for " + handIn.student.name +
            " is only proposed, because " + std::string(SWEEPING_REASON));
    }
}

void ClassWarnings::add(const ScoredHandIn& handIn) {
    rates.add(handIn);
    checkScale(handIn);
    if (handIn.overruled && handIn.marks.whole) {
        const Points outOf = handIn.marks.wholeOutOf.value_or(handIn.score.total);
        add("your score of " + fractionText(*handIn.marks.whole, outOf) + " for " +
            handIn.student.name + " replaces the measured " +
            fractionText(*handIn.overruled, outOf));
    }
}

std::vector<std::string> ClassWarnings::all() const {
    std::vector<std::string> lines = warnings;
    lines.push_back(rates.warning());
    std::erase(lines, "");
    return lines;
}

} // namespace ttt
