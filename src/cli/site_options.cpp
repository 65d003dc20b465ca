#include "cli/site_options.hpp"

#include "report/formats/feedback_archive.hpp"

#include <algorithm>

namespace ttt {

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
        if (format != Format::Moodle && arguments.text("column").value_or("").empty()) {
            throw std::runtime_error("this gradebook needs --column, with the assignment's title "
                                     "exactly as the site has it");
        }
    }
    if (arguments.has("feedback-columns") && site != "blackboard") {
        throw std::runtime_error("--feedback-columns needs --format blackboard");
    }
    return site;
}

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

std::string siteForFeedback(const std::vector<Student>& students, const std::string& gradebook) {
    const auto named = std::ranges::find_if_not(students, &std::string::empty, &Student::site);
    std::string site = named != students.end() ? named->site : gradebook;
    if (site == "blackboard") {
        throw std::runtime_error("Blackboard takes feedback in its gradebook, and not in a zip; "
                                 "use --format blackboard --feedback-columns");
    }
    if (site != "canvas" && site != "moodle") {
        throw std::runtime_error("--feedback needs a download from Canvas or Moodle, or that "
                                 "site's --format for old results; --save writes a folder");
    }
    const auto isReachable = [&](const Student& student) {
        return whyUnreachable(student, site).empty();
    };
    if (std::ranges::none_of(students, isReachable)) {
        throw std::runtime_error(
            "--feedback would reach nobody: " + whyUnreachable(students.front(), site) +
            "; --save writes a folder");
    }
    return site;
}

} // namespace ttt
