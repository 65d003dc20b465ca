// A writer per format. Each keeps only the text it has made, so results need not pile up.
#pragma once

#include "io/terminal.hpp"
#include "report/results/results_file.hpp"
#include "report/student_view.hpp"

#include <array>
#include <functional>
#include <memory>
#include <set>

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
    std::set<std::string> sharedNames; ///< Those that fit more than one student.
    std::string calledAs;              ///< How a command to paste starts.
};

template <typename Item>
class Report {
public:
    virtual ~Report() = default;
    virtual void add(const Item& item) = 0;
    virtual std::string finish() = 0;
};

using CaseReport = Report<WordedCheck>;
using ClassReport = Report<ScoredHandIn>;

/// What students read. It is never given more than their view.
using StudentReport = Report<StudentView>;

/// Throws for a format that holds no cases.
std::unique_ptr<CaseReport> makeCaseReport(Format format, const ReportStyle& style);
std::unique_ptr<ClassReport> makeClassReport(Format format, const ReportStyle& style);

} // namespace ttt
