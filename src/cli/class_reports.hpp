// All that is written for a class, whether its results are fresh or come from a file.
#pragma once

#include "base/save_folder.hpp"
#include "cli/outputs.hpp"
#include "report/marks_file.hpp"
#include "report/undecided.hpp"

namespace ttt {

class ClassReports {
public:
    /// Throws if the options do not fit these students, so that no work is spent in vain.
    ClassReports(const Arguments& arguments, const Destinations& destinations,
                 const Assignment& assignment, Scoring chosen,
                 const std::vector<Student>& students);

    /// Says which of its programs counts.
    std::size_t add(const WordedHandIn& handIn);

    /// Writes the reports, and gives the exit status. A signal is handled as Reports does.
    int deliver(int signal);

private:
    void warnOfMarks(const Arguments& arguments, const std::string& gradebook,
                     const Assignment& before);

    Scoring scoring;
    ClassMarks marks;
    ReportStyle style;
    Reports<ScoredHandIn> reports;
    std::optional<SaveFolder> saved;
    std::optional<Undecided>
        undecided; ///< For a class, and not for a student who checks their work.
    Words warnings;
    int status = EXIT_OK;
};

} // namespace ttt
