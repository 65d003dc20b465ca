#include "report/formats/feedback_archive.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/details.hpp"
#include "report/formats/writers.hpp"
#include "report/formats/zip.hpp"

namespace ttt {
namespace {

std::string asOneName(const std::string& text) {
    constexpr std::size_t MOST_CHARACTERS = 255;
    return replaced(replaced(shortened(visibleWithSpaces(text), MOST_CHARACTERS), "/", "-"), "\\",
                    "-");
}

/// Moodle reads the id from between the first two `_`, and skips what looks like a hidden file.
std::string nameForMoodle(const Student& student) {
    std::string name = replaced(asOneName(student.name), "_", " ");
    name.erase(0, name.find_first_not_of(".~"));
    return (name.empty() ? "Participant" : name) + '_' + asOneName(student.id) +
           "_assignsubmission_file/report.txt";
}

class FeedbackArchive final : public StudentReport {
public:
    explicit FeedbackArchive(ReportStyle chosen) : style(std::move(chosen)) {}

    void add(const StudentView& submission) override {
        const Student& student = submission->student;
        if (const std::string why = whyUnreachable(student, style.site); !why.empty()) {
            warnings.push_back(student.name + " gets no feedback through the site: " + why +
                               "; --save writes it to a folder");
            return;
        }
        if (!student.feedbackName.empty()) {
            warnings.push_back(student.name + " will get the feedback as " + student.feedbackName +
                               ", and must rename it to .txt to read it");
        }
        zip.add(style.site == "moodle" ? nameForMoodle(student)
                                       : asOneName(student.filePrefix) + "report.txt",
                studentReport(submission));
    }

    std::string finish() override {
        std::ranges::for_each(warnings, style.warn);
        return zip.finish(FEEDBACK_COMMENT);
    }

private:
    ReportStyle style;
    ZipWriter zip;
    std::vector<std::string> warnings;
};

} // namespace

std::string whyUnreachable(const Student& student, const std::string& site) {
    if (!student.site.empty() && student.site != site) {
        return "the hand-in is not from " + site;
    }
    if (student.isGroup) {
        return "Moodle would take a group's number for a participant's";
    }
    if (site == "moodle") {
        return student.id.empty() ? "the download gives no id" : "";
    }
    return student.filePrefix.empty() ? "Canvas needs the number of a file that was handed in" : "";
}

std::unique_ptr<StudentReport> feedbackArchive(const ReportStyle& style) {
    return std::make_unique<FeedbackArchive>(style);
}

} // namespace ttt
