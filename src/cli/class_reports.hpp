// All that is written for a class, whether its results are fresh or come from a file.
#pragma once

#include "base/save_folder.hpp"
#include "cli/outputs.hpp"
#include "report/class_warnings.hpp"
#include "report/undecided.hpp"

namespace ttt {

class ClassReports {
public:
    /// Throws if the options do not fit these students, so that no work is spent in vain. The marks
    /// may name others of `wholeClass` too.
    ClassReports(const Arguments& arguments, const Destinations& destinations,
                 const Assignment& assignment, Scoring chosen, const std::vector<Student>& students,
                 const std::vector<Student>& wholeClass);

    const ClassMarks& teachersMarks() const { return marks; }

    /// Gives the index of the hand-in's program that counts.
    std::size_t add(const WordedHandIn& handIn);

    /// Writes the reports, and gives the exit status. A signal is handled as Reports does.
    int deliver(int signal);

private:
    Scoring scoring;
    ClassMarks marks;
    ReportStyle style;
    Reports<ScoredHandIn> reports;
    std::optional<SaveFolder> saved;
    std::optional<Undecided>
        undecided; ///< For a class, and not for a student who checks their work.
    ClassWarnings warnings;
    int status = EXIT_OK;
};

} // namespace ttt
