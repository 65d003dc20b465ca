#include "report/formats/csv.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <csv.h>

#include <utility>

namespace ttt {
namespace {

struct Reading {
    CsvTable table;
    CsvRow row;
};

void addCell(void* bytes, std::size_t size, void* reading) {
    const std::string_view cell(static_cast<const char*>(bytes), size);
    static_cast<Reading*>(reading)->row.cells.emplace_back(trimmed(cell));
}

void endRow(int /*lastByte*/, void* reading) {
    auto& [table, current] = *static_cast<Reading*>(reading);
    if (CsvRow row = std::exchange(current, {});
        !std::ranges::all_of(row.cells, &std::string::empty)) {
        table.rows.push_back(std::move(row));
    }
}

} // namespace

std::string csvCell(std::string_view raw, bool alwaysQuoted) {
    std::string text = visibleWithSpaces(raw);
    if (trimmed(text).find_first_of("=+-@") == 0) { // A spreadsheet would run it as a formula.
        text.insert(0, "'");
    }
    // Semicolons too: they separate cells where the comma is the decimal point.
    const bool needsQuotes = alwaysQuoted || text.find_first_of(",;\"") != std::string::npos;
    return needsQuotes ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

CsvTable readCsv(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    Reading reading;
    bool sound = true;
    for (std::size_t number = 1; sound && !text.empty(); ++number) {
        const std::string line = std::string(takeLine(text)) + '\n';
        // A stray quote is harmless within its line, but must not swallow the rows below it.
        const bool startsRow = reading.row.line == 0;
        csv_set_opts(&parser, startsRow ? CSV_REPALL_NL : CSV_STRICT);
        reading.row.line = startsRow ? number : reading.row.line;
        sound =
            csv_parse(&parser, line.data(), line.size(), addCell, endRow, &reading) == line.size();
    }
    csv_free(&parser);
    reading.table.unclosedLine = reading.row.line;
    return std::move(reading.table);
}

} // namespace ttt
