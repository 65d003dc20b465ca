#include "report/formats/csv.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {

std::string csvCell(std::string_view raw, bool alwaysQuoted) {
    std::string text = visibleWithSpaces(raw);
    if (trimmed(text).find_first_of("=+-@") == 0) { // A spreadsheet would run it as a formula.
        text.insert(0, "'");
    }
    // Semicolons too: they separate cells where the comma is the decimal point.
    const bool needsQuotes = alwaysQuoted || text.find_first_of(",;\"") != std::string::npos;
    return needsQuotes ? '"' + replaced(text, "\"", "\"\"") + '"' : text;
}

} // namespace ttt
