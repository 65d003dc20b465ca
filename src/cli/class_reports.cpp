#include "cli/class_reports.hpp"

#include "base/text.hpp"
#include "cli/messages.hpp"
#include "cli/scoring_options.hpp"
#include "cli/site_options.hpp"
#include "io/stream.hpp"
#include "report/saved_feedback.hpp"
#include "report/wording/scores.hpp"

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
                      .sharedNames = sharedNames(students)};
    style.assignment.weights = scoring.weights;
    return style;
}

} // namespace

ClassReports::ClassReports(const Arguments& arguments, const Destinations& destinations,
                           const Assignment& assignment, Scoring chosen,
                           const std::vector<Student>& students)
    : scoring(std::move(chosen)), style(styleFrom(arguments, gradebookFrom(arguments, destinations),
                                                  assignment, scoring, students)),
      reports(destinations, style, makeClassReport) {
    const std::string site = gradebookFrom(arguments, destinations);
    if (!site.empty()) {
        mustFitGradebook(students, site);
    }
    if (!site.empty() || students.size() > 1) {
        undecided.emplace(style.sharedNames);
    }
    if (const auto file = arguments.text("marks")) {
        marks = readMarks(*file, students, scoring);
    }
    warnOfMarks(arguments, site, assignment);
    if (site == "moodle" || style.site == "moodle") {
        warnings.emplace_back("Moodle's names cannot always show group work; if this was group "
                              "work, do not upload it, since its ids are not participants'");
    }
    if (const auto folder = arguments.text("save")) {
        saved.emplace(*folder);
    }
}

/// Of marks that are valid, and may still not do what the teacher meant.
void ClassReports::warnOfMarks(const Arguments& arguments, const std::string& gradebook,
                               const Assignment& before) {
    bool hasComments = false;
    bool isReweighted = false;
    Points highest;
    for (const auto& [name, given] : marks) {
        hasComments |= !given.comment.empty();
        highest = std::max(highest, given.whole.value_or(Points()));
        isReweighted |= given.whole && scoring.total() != Scoring{before.weights}.total();
        for (const auto& [id, points] : given.checks) {
            isReweighted |= scoring.weights.at(id) != before.weights.at(id);
        }
    }
    const bool sendsFeedback =
        arguments.has("feedback") || style.feedbackColumns || arguments.has("save");
    if (hasComments && !sendsFeedback && !gradebook.empty() && gradebook != "moodle") {
        warnings.push_back(
            "this gradebook does not carry your comments; send them with " +
            std::string(gradebook == "canvas" ? "--feedback" : "--feedback-columns"));
    }
    if (isReweighted) {
        warnings.push_back("--points changes what your marks are out of, and they are not scaled; "
                           "the total is now " +
                           scoring.total().text());
    }
    if (scoring.outOf && !highest.isZero() && highest <= *scoring.outOf &&
        *scoring.outOf < scoring.total()) {
        warnings.push_back("no score of yours is above " + scoring.outOf->text() +
                           ", but they count out of " + scoring.total().text() +
                           " before they are scaled");
    }
}

std::size_t ClassReports::add(const WordedHandIn& handIn) {
    const ScoredHandIn submission = scored(handIn, scoring, marks[handIn.student.name]);
    status = std::max(status, submission.score.verdict == Status::Pass ? EXIT_OK : EXIT_NOT_PASSED);
    reports.add(submission);
    if (undecided) {
        undecided->add(submission);
    }
    try {
        if (saved && submission.program.checks.front().cause != idOf(Cause::Interrupted)) {
            saveFeedback(*saved, StudentView(submission), style.assignment.scope);
        }
    } catch (const std::runtime_error& error) {
        warnings.push_back("the feedback for " + handIn.student.name +
                           " is not complete: " + messageOf(error));
        status = EXIT_TROUBLE;
    }
    return submission.best;
}

int ClassReports::deliver(int signal) {
    std::ranges::for_each(warnings, printWarning);
    const bool unfinished = signal == 0 && undecided && !undecided->empty();
    reports.deliver(signal, unfinished ? "tictactoe: " + undecided->message() : "");
    return status;
}

} // namespace ttt
