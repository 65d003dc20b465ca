// A writer per format. Each keeps only the text it has made, so results need not pile up.
#pragma once

#include "io/terminal.hpp"
#include "report/results_file.hpp"

#include <array>
#include <functional>
#include <memory>

namespace ttt {

enum class Format {
    Text,
    Tap,
    Junit,
    Gradescope,
    Json,
    Csv,
    Html,
    Canvas,
    Moodle,
    Blackboard,
    Feedback
};

/// In the order of Format. Feedback has an option of its own.
constexpr std::array<std::string_view, 10> FORMAT_NAMES = {
    "text", "tap", "junit", "gradescope", "json", "csv", "html", "canvas", "moodle", "blackboard"};

constexpr bool isGradebook(Format format) {
    return format >= Format::Canvas && format <= Format::Blackboard;
}

enum class Subject { Cases, OneSubmission, ManySubmissions };

struct ReportStyle {
    Subject subject = Subject::Cases;
    Paint paint;
    std::function<void(const std::string&)> warn; ///< Called only by `finish`.

    // For submissions.
    Assignment assignment;
    std::vector<std::string> scoredWith; ///< As in Results.
    std::string column;                  ///< The assignment's title in a gradebook.
    std::string site;                    ///< The one that feedback goes back to.
    bool feedbackColumns = false;
};

/// A report takes cases or submissions, as its subject says; never both.
class Report {
public:
    virtual ~Report() = default;
    virtual void addCase(const WordedCheck& check) = 0;
    virtual void addSubmission(const ScoredHandIn& submission) = 0;
    virtual std::string finish() = 0;
};

std::unique_ptr<Report> makeReport(Format format, const ReportStyle& style);

std::unique_ptr<Report> textReport(const ReportStyle& style);
std::unique_ptr<Report> tapReport(const ReportStyle& style);
std::unique_ptr<Report> junitReport(const ReportStyle& style);
std::unique_ptr<Report> gradescopeReport(const ReportStyle& style);
std::unique_ptr<Report> jsonReport(const ReportStyle& style);
std::unique_ptr<Report> casesPage();
std::unique_ptr<Report> classPage(const ReportStyle& style);
std::unique_ptr<Report> csvReport(const ReportStyle& style);
std::unique_ptr<Report> gradebookReport(Format site, const ReportStyle& style);
std::unique_ptr<Report> feedbackArchive(const ReportStyle& style);

} // namespace ttt
