#include "report/report.hpp"

#include "report/formats/writers.hpp"

namespace ttt {
namespace {

class ForStudents final : public ClassReport {
public:
    explicit ForStudents(std::unique_ptr<StudentReport> report) : inner(std::move(report)) {}

    void add(const ScoredHandIn& handIn) override { inner->add(StudentView(handIn)); }
    std::string finish() override { return inner->finish(); }

private:
    std::unique_ptr<StudentReport> inner;
};

std::unique_ptr<EitherReport> eitherReport(Format format, const ReportStyle& style) {
    switch (format) {
    case Format::Tap:
        return tapReport(style);
    case Format::Junit:
        return junitReport(style);
    case Format::Csv:
        return csvReport(style);
    case Format::Text:
        return textReport(style);
    default:
        throw std::runtime_error("replay writes no gradebook; see grade --cases-only");
    }
}

} // namespace

std::unique_ptr<CaseReport> makeCaseReport(Format format, const ReportStyle& style) {
    switch (format) {
    case Format::Json:
        return jsonOfCases();
    case Format::Html:
        return casesPage();
    case Format::Gradescope:
        return gradescopeOfCases();
    default:
        return eitherReport(format, style);
    }
}

std::unique_ptr<ClassReport> makeClassReport(Format format, const ReportStyle& style) {
    switch (format) {
    case Format::Json:
        return resultsFile(style);
    case Format::Html:
        return classPage(style);
    case Format::Gradescope:
        return std::make_unique<ForStudents>(gradescopeReport(style));
    case Format::Canvas:
    case Format::Moodle:
    case Format::Blackboard:
        return std::make_unique<ForStudents>(gradebookReport(format, style));
    case Format::Feedback:
        return std::make_unique<ForStudents>(feedbackArchive(style));
    default:
        return eitherReport(format, style);
    }
}

} // namespace ttt
