// The writer of each format.
#pragma once

#include "report/report.hpp"

namespace ttt {

/// A format that serves for cases and for a class.
class EitherReport : public CaseReport, public ClassReport {};

std::unique_ptr<EitherReport> textReport(const ReportStyle& style);
std::unique_ptr<EitherReport> tapReport(const ReportStyle& style);
std::unique_ptr<EitherReport> junitReport(const ReportStyle& style);
std::unique_ptr<EitherReport> csvReport(const ReportStyle& style);

std::unique_ptr<CaseReport> jsonOfCases();
std::unique_ptr<CaseReport> casesPage();
std::unique_ptr<CaseReport> gradescopeOfCases();

std::unique_ptr<ClassReport> resultsFile(const ReportStyle& style);
std::unique_ptr<ClassReport> classPage(const ReportStyle& style);

std::unique_ptr<StudentReport> gradescopeReport(const ReportStyle& style);
std::unique_ptr<StudentReport> gradebookReport(Format site, const ReportStyle& style);
std::unique_ptr<StudentReport> feedbackArchive(const ReportStyle& style);

} // namespace ttt
