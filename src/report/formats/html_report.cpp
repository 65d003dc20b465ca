// One page with no scripts.
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "report/formats/feedback.hpp"
#include "report/formats/html.hpp"
#include "report/report.hpp"

namespace ttt {
namespace {

using html::element;
using html::evidenceOf;
using html::styled;

class HtmlReport final : public Report {
public:
    explicit HtmlReport(ReportStyle chosen) : style(std::move(chosen)) {}

    void addCase(const WordedCheck& check) override {
        addRow(check.name, check.status, "", check.passed() ? "" : evidenceOf(check));
    }

    void addSubmission(const ScoredHandIn& submission) override {
        std::string body;
        for (const Group& group : groupByCause(submission.program.checks)) {
            if (const WordedCheck& check = *group.front();
                !check.passed() && isWorthPoints(group)) {
                const std::string_view status = statusName(check.status);
                body += element("article", element("h4", styled("span", status, status) + ' ' +
                                                             asMarkup(headingOf(group))) +
                                               evidenceOf(check));
            }
        }
        body += submission.program.notes.empty()
                    ? ""
                    : styled("p", "aside", "Notes: " + joined(submission.program.notes, "; "));
        const std::string cells = styled("td", "tight", submission.scoreText()) +
                                  element("td", asMarkup(submission.failedChecks()));
        const std::string link =
            addRow(submission.student.name + (submission.student.late ? " (late)" : ""),
                   submission.score.verdict, cells, body);
        if (submission.score.needsReview) {
            const auto unknown =
                std::ranges::find(submission.program.checks, Status::Unknown, &WordedCheck::status);
            looks += element("li", link + ": " + asMarkup(unknown->message)) + '\n';
        }
        failures.resize(submission.program.checks.size());
        for (std::size_t at = 0; at < failures.size(); ++at) {
            const WordedCheck& check = submission.program.checks[at];
            failures[at].first = check.points > 0 ? check.name : "";
            failures[at].second += check.status == Status::Fail ? 1 : 0;
        }
    }

    std::string finish() override {
        const bool cases = style.subject == Subject::Cases;
        const std::string title = cases ? "Replayed cases" : "Grades";
        std::string page = element(
            "p", std::to_string(counts[0]) + " passed, " + std::to_string(counts[1]) + " failed" +
                     (counts[2] == 0 ? "" : ", " + std::to_string(counts[2]) + " unknown") + ". " +
                     asMarkup(style.assignment.scope));
        if (!cases) {
            page += element("h2", "Who needs a look") +
                    (looks.empty() ? element("p", "Nobody: every score is complete.")
                                   : element("ul", looks));
            page +=
                element("h2", "How many failed each check") + bars() + element("h2", "The class");
        }
        const std::string headings =
            cases ? "<th>Case</th><th>Result</th>"
                  : "<th>Student</th><th>Verdict</th><th>Score</th><th>Failed</th>";
        page += element("table", element("tr", headings) + '\n' + rows,
                        cases ? "" : "class=\"class\"") +
                '\n' + sections;
        return html::page(title, page);
    }

private:
    /// Returns the name, as a link to the details if there are any.
    std::string addRow(const std::string& name, Status status, const std::string& cells,
                       const std::string& details) {
        const std::string anchor = "row-" + std::to_string(++total);
        const std::string text = asMarkup(visible(name));
        std::string link = details.empty() ? text : element("a", text, "href=\"#" + anchor + '"');
        ++counts[static_cast<std::size_t>(status)];
        rows += element("tr", element("td", link) +
                                  styled("td", statusName(status), statusName(status)) + cells) +
                '\n';
        sections +=
            details.empty()
                ? ""
                : element("section", element("h3", text) + details, "id=\"" + anchor + '"') + '\n';
        return link;
    }

    std::string bars() const {
        std::string all;
        for (const auto& [name, count] : failures) {
            const std::string bar = element("div", "",
                                            R"(class="bar" style="width: )" +
                                                std::to_string(100.0 * static_cast<double>(count) /
                                                               static_cast<double>(total)) +
                                                "%\"");
            all += name.empty() ? ""
                                : element("tr", element("td", asMarkup(name)) +
                                                    styled("td", "tight", std::to_string(count)) +
                                                    element("td", bar)) +
                                      '\n';
        }
        return element("table", all, "class=\"bars\"");
    }

    ReportStyle style;
    std::size_t total = 0;
    std::array<std::size_t, 3> counts{}; ///< By Status.
    std::vector<std::pair<std::string, std::size_t>> failures;
    std::string looks;
    std::string rows;
    std::string sections;
};

} // namespace

std::unique_ptr<Report> htmlReport(const ReportStyle& style) {
    return std::make_unique<HtmlReport>(style);
}

} // namespace ttt
