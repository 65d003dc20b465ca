// All that a student may see of a result. Whatever goes to a student is written from this alone.
#pragma once

#include "report/worded.hpp"

namespace ttt {

class StudentView {
public:
    /// Leaves out the advice for the teacher, what the teacher's marks supersede, and all of a
    /// hidden case but its name and its result.
    explicit StudentView(const ScoredHandIn& whole);

    const ScoredHandIn& operator*() const { return shown; }
    const ScoredHandIn* operator->() const { return &shown; }

private:
    ScoredHandIn shown;
};

/// Without what was measured, if the teacher's marks have superseded that.
WordedCheck afterTeachersMarks(const WordedCheck& check);

/// All that StudentView does, for one check or for a case that was replayed.
WordedCheck forStudent(const WordedCheck& check);

} // namespace ttt
