#include "report/class_warnings.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {

void ClassWarnings::checkMarks(const ClassMarks& marks, const Scoring& scoring,
                               const Weights& before) {
    bool isReweighted = false;
    Points highest;
    for (const auto& [name, given] : marks) {
        highest = std::max(highest, given.whole.value_or(Points()));
        isReweighted |= given.whole && scoring.total() != Scoring{before}.total();
        for (const auto& [id, points] : given.checks) {
            isReweighted |= scoring.weights.at(id) != before.at(id);
        }
    }
    if (isReweighted) {
        add("--points changes what your marks are out of, and they are not scaled; the total is "
            "now " +
            scoring.total().text());
    }
    if (scoring.outOf && !highest.isZero() && highest <= *scoring.outOf &&
        *scoring.outOf < scoring.total()) {
        add("no score of yours is above " + scoring.outOf->text() + ", but they count out of " +
            scoring.total().text() + " before they are scaled");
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

void ClassWarnings::add(const ScoredHandIn& handIn) {
    rates.add(handIn);
    if (handIn.overruled) {
        add("your score of " + handIn.score.base.text() + " for " + handIn.student.name +
            " replaces the measured " + handIn.overruled->text());
    }
}

std::vector<std::string> ClassWarnings::all() const {
    std::vector<std::string> lines = warnings;
    lines.push_back(rates.warning());
    std::erase(lines, "");
    return lines;
}

} // namespace ttt
