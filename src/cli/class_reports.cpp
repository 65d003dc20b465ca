#include "cli/class_reports.hpp"

#include "cli/messages.hpp"
#include "cli/scoring_options.hpp"
#include "io/stream.hpp"
#include "io/text.hpp"
#include "report/formats/details.hpp"
#include "report/wording/scores.hpp"

namespace ttt {
namespace {

/// One site's ids would be other students' in another's.
void mustFitGradebook(const std::vector<Student>& students, const std::string& site) {
    for (const Student& student : students) {
        if (!student.site.empty() && student.site != site) {
            throw std::runtime_error(
                student.download + " is not a download from " + site +
                ", so it has none of that gradebook's ids; grade --layout overrides this");
        }
        if (student.isGroup) {
            throw std::runtime_error(
                student.download +
                " holds group work, and Moodle would take each group's number for "
                "a participant's; --format csv gives the groups' scores");
        }
    }
    if (std::ranges::all_of(students, &std::string::empty, &Student::id)) {
        throw std::runtime_error(
            "no hand-in has an id, so the " + site +
            " gradebook would be empty; grade the site's download, or a folder with its files");
    }
}

ReportStyle styleFrom(const Arguments& arguments, const Assignment& assignment,
                      const Scoring& scoring, const std::vector<Student>& students) {
    ReportStyle style{.subject =
                          students.size() == 1 ? Subject::OneSubmission : Subject::ManySubmissions,
                      .assignment = assignment,
                      .scoredWith = scoredWith(arguments),
                      .column = arguments.text("column").value_or("")};
    style.assignment.weights = scoring.weights;
    return style;
}

std::string asFileName(const std::string& name) {
    return replaced(name.starts_with('.') ? '_' + name : name, "/", "_");
}

} // namespace

std::string gradebookFrom(const Arguments& arguments, const Destinations& destinations) {
    std::string site;
    for (const auto& [format, file] : destinations) {
        if (!isGradebook(format)) {
            continue;
        }
        const std::string_view name = FORMAT_NAMES[static_cast<std::size_t>(format)];
        if (!site.empty() && site != name) {
            throw std::runtime_error("--format asks for the gradebooks of two sites");
        }
        site = name;
        if (format != Format::Moodle && !arguments.has("column")) {
            throw std::runtime_error("this gradebook needs --column, with the assignment's title "
                                     "exactly as the site has it");
        }
    }
    return site;
}

ClassReports::ClassReports(const Arguments& arguments, const Destinations& destinations,
                           const Assignment& assignment, Scoring chosen,
                           const std::vector<Student>& students)
    : scoring(std::move(chosen)), style(styleFrom(arguments, assignment, scoring, students)),
      reports(destinations, style) {
    const std::string site = gradebookFrom(arguments, destinations);
    if (!site.empty()) {
        mustFitGradebook(students, site);
    }
    if (!site.empty() || students.size() > 1) {
        undecided.emplace();
    }
    if (const auto file = arguments.text("marks")) {
        marks = readMarks(*file, students, scoring);
    }
    if (const auto folder = arguments.text("save")) {
        saved.emplace(*folder);
    }
}

std::size_t ClassReports::add(const WordedHandIn& handIn) {
    const ScoredHandIn submission = scored(handIn, scoring, marks[handIn.student.name]);
    status = std::max(status, submission.score.verdict == Status::Pass ? EXIT_OK : EXIT_NOT_PASSED);
    reports.addSubmission(submission);
    if (undecided) {
        undecided->add(submission);
    }
    try {
        if (saved && submission.program.checks.front().cause != idOf(Cause::Interrupted)) {
            save(forStudent(submission));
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

/// NAME/report.txt, and NAME/CHECK.in and NAME/CHECK.transcript for each failure.
void ClassReports::save(const ScoredHandIn& handIn) {
    const std::string own = asFileName(handIn.student.name) + '/';
    std::array<std::size_t, 3> counts{};
    ++counts[static_cast<std::size_t>(handIn.score.verdict)];
    saved->write(own + "report.txt",
                 studentReport(handIn, style.assignment.scope) + closingLine(counts));
    for (const WordedCheck& check : handIn.program.checks) {
        for (const auto& [extension, text] : {std::pair(".in", check.inputIsCut ? "" : check.input),
                                              std::pair(".transcript", check.transcript)}) {
            if (check.status == Status::Fail && !text.empty()) {
                saved->write(own + asFileName(check.name) + extension, text);
            } else {
                saved->remove(own + asFileName(check.name) + extension);
            }
        }
    }
}

} // namespace ttt
