// One page with no scripts. Every piece of text passes through asMarkup.
#include "embedded.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "report/formats/feedback.hpp"
#include "report/report.hpp"

namespace ttt {
namespace {

/// `attributes` and `inner` are markup already.
std::string element(const std::string& name, const std::string& inner,
                    const std::string& attributes = "") {
    return '<' + name + (attributes.empty() ? "" : ' ' + attributes) + '>' + inner + "</" + name +
           '>';
}

std::string styled(const std::string& name, std::string_view kind, std::string_view text) {
    return element(name, asMarkup(text), "class=\"" + std::string(kind) + '"');
}

std::string paragraph(const std::string& label, const std::string& text) {
    return text.empty()
               ? ""
               : element("p", element("b", label) + ' ' + replaced(asMarkup(text), "\n", "<br>"));
}

/// The newest mark is bold, and the line that the last board is about is marked.
std::string gameOf(const WordedCheck& check) {
    std::string boards;
    for (std::size_t move = 0; move < check.boards.size(); ++move) {
        const std::string& cells = check.boards[move];
        std::string board;
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const bool newest = cells[at] != (move == 0 ? ' ' : check.boards[move - 1][at]);
            const bool marked =
                move + 1 == check.boards.size() && isOneOf(static_cast<int>(at), check.markedCells);
            const char* plain = newest ? "b" : "i";
            board += element(marked ? "mark" : plain, asMarkup(cells.substr(at, 1)));
        }
        boards += element("div", board, "class=\"board\"");
    }
    return boards.empty() ? "" : element("div", boards, "class=\"game\"");
}

std::string diffOf(const WordedCheck& check) {
    std::string lines;
    for (const std::string_view line : splitLines(check.diff)) {
        const bool changed = line.starts_with('-') || line.starts_with('+');
        lines += (changed ? styled("span", line[0] == '-' ? "removed" : "added", line)
                          : asMarkup(line)) +
                 '\n';
    }
    return lines.empty() ? "" : element("pre", lines);
}

std::string evidenceOf(const WordedCheck& check) {
    const std::string whole = check.screen.empty()
                                  ? ""
                                  : element("details", element("summary", "The whole dialogue") +
                                                           element("pre", asMarkup(check.screen)));
    const std::string output =
        check.output.empty() || !whole.empty() ? "" : element("pre", asMarkup(check.output));
    return paragraph(check.status == Status::Fail ? "What happened:" : "Why:", check.message) +
           gameOf(check) + paragraph("Typed:", check.typedLines()) + diffOf(check) + output +
           paragraph("Hint:", check.hint) + paragraph("Advice:", check.advice) + whole;
}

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
        std::string page =
            element("h1", title) +
            element("p", std::to_string(counts[0]) + " passed, " + std::to_string(counts[1]) +
                             " failed" +
                             (counts[2] == 0 ? "" : ", " + std::to_string(counts[2]) + " unknown") +
                             ". " + asMarkup(style.assignment.scope));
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
        const std::string head =
            R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
            R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)" +
            element("title", title) + element("style", std::string(embedded::PAGE));
        return "<!DOCTYPE html>\n" +
               element("html", element("head", head) + '\n' + element("body", page),
                       "lang=\"en\"") +
               '\n';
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
