// The page for replayed cases: a table of them all, and then each failure.
#include "base/unicode.hpp"
#include "report/formats/details.hpp"
#include "report/formats/html.hpp"
#include "report/formats/markup.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

class CasesPage final : public CaseReport {
public:
    void add(const WordedCheck& check) override {
        using html::element;
        ++counts[static_cast<std::size_t>(check.status)];
        std::string name = asMarkup(visible(check.name));
        if (!check.passed()) {
            const std::string anchor = "failure-" + std::to_string(++failures);
            sections += element("section", element("h3", name) + html::evidenceOf(check),
                                "id=\"" + anchor + '"') +
                        '\n';
            name = element("a", name, "href=\"#" + anchor + '"');
        }
        const std::string_view status = statusName(check.status);
        rows += element("tr", element("td", name) + html::styled("td", status, status)) + '\n';
    }

    std::string finish() override {
        return html::page(
            "Replayed cases",
            html::element("p", closingLine(counts)) +
                html::element("table", "<tr><th>Case</th><th>Result</th></tr>\n" + rows) + '\n' +
                sections);
    }

private:
    std::array<std::size_t, 3> counts{}; ///< By Status.
    std::size_t failures = 0;
    std::string rows;
    std::string sections;
};

} // namespace

std::unique_ptr<CaseReport> casesPage() {
    return std::make_unique<CasesPage>();
}

} // namespace ttt
