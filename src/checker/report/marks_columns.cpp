#include "report/marks_columns.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/name_index.hpp"

namespace ttt {

Columns columnsIn(const CsvRow& header, const Weights& weights) {
    const std::vector<std::string> own = {"name", "id", "score", "adjust", "comment"};
    std::vector<std::string> ids;
    std::ranges::transform(weights, std::back_inserter(ids), &Weights::value_type::first);
    const NameIndex checks(ids);
    Columns columns;
    for (std::size_t at = 0; at < header.cells.size(); ++at) {
        const std::string& title = header.cells[at];
        const std::string ownTitle = isOneOf(lowerCase(title), own) ? lowerCase(title) : "";
        const std::vector<std::size_t> found = checks.find(title);
        // A case that is called `score` gets the second column of that title.
        // One called `adjust` gets the first, as it did before that title had a meaning.
        const bool isCaseFirst = ownTitle == "adjust" && found.size() == 1 &&
                                 !columns.checks.contains(ids[found.front()]);
        if (!ownTitle.empty() && !columns.own.contains(ownTitle) && !isCaseFirst) {
            columns.own[ownTitle] = at;
        } else if (found.size() == 1 && !columns.checks.contains(ids[found.front()])) {
            columns.checks[ids[found.front()]] = at;
        } else if (found.size() == 1 || !ownTitle.empty()) {
            throw errorAt(header.line, "the column " + inQuotes(title) + " is there twice");
        } else if (!title.empty()) {
            throw errorAt(header.line, "there is no column " + inQuotes(title) + "; there are " +
                                           joined(own, ", ") + " and the checks " +
                                           joined(ids, ", "));
        }
    }
    return columns;
}

std::string cellAt(const CsvRow& row, std::size_t at) {
    return at < row.cells.size() ? row.cells[at] : "";
}

std::runtime_error errorAt(std::size_t line, const std::string& why) {
    return std::runtime_error(std::to_string(line) + ": " + why);
}

} // namespace ttt
