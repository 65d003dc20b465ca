#include "cli/class_reports.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/messages.hpp"
#include "cli/scoring_options.hpp"
#include "cli/site_options.hpp"
#include "io/stream.hpp"
#include "report/saved_feedback.hpp"
#include "report/wording/scores.hpp"

#include <cerrno>

namespace ttt {
namespace {

ReportStyle styleFrom(const Arguments& arguments, const std::string& gradebook,
                      const Assignment& assignment, const Scoring& scoring,
                      const std::vector<Student>& students) {
    ReportStyle style{.subject =
                          students.size() == 1 ? Subject::OneSubmission : Subject::ManySubmissions,
                      .assignment = assignment,
                      .scoredWith = scoredWith(arguments),
                      .column = arguments.text("column").value_or(""),
                      .site = arguments.has("feedback") ? siteForFeedback(students, gradebook) : "",
                      .feedbackColumns = arguments.has("feedback-columns"),
                      .sharedNames = sharedNames(students),
                      .calledAs = program_invocation_name};
    style.assignment.weights = scoring.weights;
    return style;
}

} // namespace

ClassReports::ClassReports(const Arguments& arguments, const Destinations& destinations,
                           const Assignment& assignment, Scoring chosen,
                           const std::vector<Student>& students,
                           const std::vector<Student>& wholeClass)
    : scoring(std::move(chosen)), style(styleFrom(arguments, gradebookFrom(arguments, destinations),
                                                  assignment, scoring, students)),
      reports(destinations, style, makeClassReport) {
    const std::string site = gradebookFrom(arguments, destinations);
    if (!site.empty()) {
        mustFitGradebook(students, site);
    }
    if (!site.empty() || students.size() > 1) {
        undecided.emplace(style.sharedNames, style.calledAs);
    }
    if (const auto file = arguments.text("marks")) {
        Words ignored;
        marks = readMarks(*file, wholeClass, scoring, ignored);
        for (const std::string& title : ignored) {
            warnings.add(*file + ": the column " + inQuotes(title) +
                         " is ignored, because it is unknown and holds no marks");
        }
    }
    warnings.checkMarks(marks, scoring, assignment.weights);
    warnings.checkSite(marks, style, site, arguments.has("save"));
    if (arguments.has("late-penalty")) {
        warnings.checkLateness(students);
    }
    if (const auto folder = arguments.text("save")) {
        saved.emplace(*folder);
    }
}

std::size_t ClassReports::add(const WordedHandIn& handIn) {
    const ScoredHandIn submission = scored(handIn, scoring, marks[handIn.student.name]);
    status = std::max(status, submission.score.verdict == Status::Pass ? EXIT_OK : EXIT_NOT_PASSED);
    reports.add(submission);
    warnings.add(submission);
    if (undecided) {
        undecided->add(submission);
    } else {
        warnings.checkHeldBack(submission);
    }
    try {
        if (saved && submission.program.compiles().cause != idOf(Cause::Interrupted)) {
            saveFeedback(*saved, StudentView(submission));
        }
    } catch (const std::runtime_error& error) {
        warnings.add("the feedback for " + handIn.student.name +
                     " is not complete: " + messageOf(error));
        status = EXIT_TROUBLE;
    }
    return submission.best;
}

int ClassReports::deliver(int signal) {
    std::ranges::for_each(warnings.all(), printWarning);
    const bool unfinished = signal == 0 && undecided && !undecided->empty();
    reports.deliver(signal, unfinished ? "tictactoe: " + undecided->message() : "");
    return status;
}

} // namespace ttt
