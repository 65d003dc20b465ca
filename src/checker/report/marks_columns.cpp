#include "report/marks_columns.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/name_index.hpp"

namespace ttt {
namespace {

constexpr std::string_view OWN_TITLES[] = {"name", "id", "score", "adjust", "comment"};
constexpr std::string_view SCALED_TITLE = "score out of ";

/// The N of `score out of N`, if it is above 0.
std::optional<Points> scaleInTitle(const std::string& title) {
    const std::string words = joined(splitWords(lowerCase(replaced(title, "\u00A0", " "))), " ");
    if (!words.starts_with(SCALED_TITLE)) {
        return std::nullopt;
    }
    const std::optional<Points> outOf = Points::read(words.substr(SCALED_TITLE.size()));
    return outOf == Points() ? std::nullopt : outOf;
}

/// True for `17`, `-2,5`, `85 %` and `17/20`, and false for `seen on 3 May` and `2026-05-03`.
bool looksLikeAMark(const std::string& cell) {
    const auto isNumber = [](std::string_view text) {
        return readPointsOf(trimmed(text), Points()).has_value();
    };
    const std::string plain = withPlainSign(cell);
    std::string_view text = plain;
    if (text.starts_with('-') || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    const std::size_t slash = text.find('/');
    return isNumber(text.substr(0, slash)) &&
           (slash == std::string_view::npos || isNumber(text.substr(slash + 1)));
}

/// The title counts too, because a comma splits `score out of 7,5` and leaves a column `5`.
void mustHoldNoMarks(std::span<const CsvRow> rows, std::size_t at,
                     const std::vector<std::string>& checks) {
    for (const CsvRow& row : rows) {
        if (const std::string cell = cellAt(row, at); looksLikeAMark(cell)) {
            throw errorAt(rows.front().line,
                          "there is no column " + inQuotes(rows.front().cells[at]) + ", and its " +
                              inQuotes(cell) + " on line " + std::to_string(row.line) +
                              " may be a mark; there are " + joined(OWN_TITLES, ", ") + ", " +
                              std::string(SCALED_TITLE) + "N and the checks " +
                              joined(checks, ", "));
        }
    }
}

} // namespace

Columns columnsIn(std::span<const CsvRow> rows, const Weights& weights) {
    const CsvRow& header = rows.front();
    std::vector<std::string> ids;
    std::ranges::transform(weights, std::back_inserter(ids), &Weights::value_type::first);
    const NameIndex checks(ids);
    Columns columns;
    for (std::size_t at = 0; at < header.cells.size(); ++at) {
        const std::string& title = header.cells[at];
        const std::string ownTitle = isOneOf(lowerCase(title), OWN_TITLES) ? lowerCase(title) : "";
        const std::optional<Points> scale = scaleInTitle(title);
        const std::vector<std::size_t> found = checks.find(title);
        const bool isFreeCheck = found.size() == 1 && !columns.checks.contains(ids[found.front()]);
        // A case that is called `score` gets the second column of that title.
        // One called `adjust` gets the first, as it did before that title had a meaning.
        const bool isCaseFirst = ownTitle == "adjust" && isFreeCheck;
        if (!ownTitle.empty() && !columns.own.contains(ownTitle) && !isCaseFirst) {
            columns.own[ownTitle] = at;
        } else if (isFreeCheck) {
            columns.checks[ids[found.front()]] = at;
        } else if (scale && columns.scaledScore) {
            throw errorAt(header.line, "the column 'score out of N' is there twice");
        } else if (scale) {
            columns.scaledScore = Columns::Scaled{at, *scale};
        } else if (found.size() == 1 || !ownTitle.empty()) {
            throw errorAt(header.line, "the column " + inQuotes(title) + " is there twice");
        } else if (!title.empty()) {
            mustHoldNoMarks(rows, at, ids);
            columns.ignored.push_back(at);
        }
    }
    return columns;
}

std::string scoreTitleFor(Points outOf) {
    return std::string(SCALED_TITLE) + outOf.text();
}

std::string withPlainSign(const std::string& cell) {
    return replaced(cell.substr(cell.starts_with('\'') ? 1 : 0), "−", "-");
}

std::string cellAt(const CsvRow& row, std::size_t at) {
    return at < row.cells.size() ? row.cells[at] : "";
}

std::runtime_error errorAt(std::size_t line, const std::string& why) {
    return std::runtime_error(std::to_string(line) + ": " + why);
}

} // namespace ttt
