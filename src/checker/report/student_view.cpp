#include "report/student_view.hpp"

namespace ttt {

StudentView::StudentView(const ScoredHandIn& whole)
    : shown{.student = whole.student,
            .program = {.name = whole.program.name, .notes = whole.program.notes},
            .score = whole.score,
            .comment = whole.comment,
            .remarks = whole.remarks} {
    for (const WordedCheck& check : whole.program.checks) {
        shown.program.checks.push_back(forStudent(check));
    }
}

WordedCheck afterTeachersMarks(const WordedCheck& check) {
    if (!check.isSuperseded) {
        return check;
    }
    WordedCheck shown = check.withoutEvidence();
    if (check.score.basis != CheckScore::Basis::Teacher) {
        shown.status = Status::Unknown; // It counts neither for the student nor against them.
        shown.award.clear();
    }
    return shown;
}

WordedCheck forStudent(const WordedCheck& check) {
    WordedCheck shown = check.hidden ? check.withoutEvidence() : check;
    shown = afterTeachersMarks(shown);
    shown.advice.clear();
    if (check.hidden && !check.passed()) {
        shown.message = "this case is hidden";
    }
    return shown;
}

} // namespace ttt
