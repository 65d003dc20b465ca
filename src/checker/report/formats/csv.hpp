// The cells of a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// On one line, and never a formula.
std::string csvCell(std::string_view raw, bool alwaysQuoted = false);

struct CsvRow {
    std::size_t line = 0; ///< Where it starts, from 1.
    std::vector<std::string> cells;
};

struct CsvTable {
    std::vector<CsvRow> rows;     ///< Cells are trimmed, and empty rows are left out.
    std::size_t unclosedLine = 0; ///< If the rows stop at one whose quotes do not match.
};

CsvTable readCsv(std::string_view text, char separator);

} // namespace ttt
