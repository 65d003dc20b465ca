#include "report/report.hpp"

namespace ttt {

std::unique_ptr<Report> makeReport(Format format, const ReportStyle& style) {
    switch (format) {
    case Format::Tap:
        return tapReport(style);
    case Format::Junit:
        return junitReport(style);
    case Format::Gradescope:
        return gradescopeReport(style);
    case Format::Json:
        return jsonReport(style);
    case Format::Csv:
        return csvReport(style);
    case Format::Html:
        return style.subject == Subject::Cases ? casesPage() : classPage(style);
    case Format::Canvas:
    case Format::Moodle:
    case Format::Blackboard:
        return gradebookReport(format, style);
    case Format::Feedback:
        return feedbackArchive(style);
    case Format::Text:
        break;
    }
    return textReport(style);
}

} // namespace ttt
