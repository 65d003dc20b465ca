#include "report/formats/recognise.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/feedback_archive.hpp"

namespace ttt {

namespace {

std::size_t cellsIn(std::string_view line) {
    std::size_t cells = 1;
    bool quoted = false;
    for (const char letter : line) {
        quoted ^= letter == '"';
        cells += !quoted && isOneOf(letter, std::string_view(",;\t")) ? 1 : 0;
    }
    return cells;
}

/// A site's own export starts in the same way, but has more columns, or a row of possible points.
bool isOurGradebook(std::string_view text) {
    const std::string_view heading = takeLine(text);
    if (heading.starts_with("Student,ID,Section,")) {
        return cellsIn(heading) == 4 && !trimmed(text).starts_with("Points Possible");
    }
    return heading == "Identifier,Grade,Last modified (grade),Feedback comments" ||
           (heading.starts_with(R"("Username",)") &&
            cellsIn(heading) == (heading.ends_with(R"(,"Feedback Format")") ? 6 : 2));
}

} // namespace

bool isForeignTable(std::string_view text) {
    constexpr std::size_t LEAST_COLUMNS = 3;
    std::string_view rest = text;
    const std::size_t columns = cellsIn(takeLine(rest));
    return columns >= LEAST_COLUMNS && cellsIn(takeLine(rest)) >= LEAST_COLUMNS && !isReport(text);
}

bool isTextReport(std::string_view text) {
    std::string form(lastLineOf(text));
    std::erase_if(form, isDigit);
    return form == " passed,  failed" || form == " passed,  failed,  unknown";
}

bool isFeedbackArchive(std::string_view text) {
    return text.ends_with(FEEDBACK_COMMENT);
}

bool isReport(std::string_view text) {
    constexpr std::string_view HEADS[] = {
        "name,verdict,score,", R"({"passed":)",    R"({"scope":)",
        R"({"score":)",        "TAP version 13\n", "<!DOCTYPE html>\n<html lang=\"en\"><head><meta",
    };
    return isTextReport(text) || isFeedbackArchive(text) || isOurGradebook(text) ||
           contains(text, "<testsuites tests=") ||
           std::ranges::any_of(HEADS, [&](auto head) { return text.starts_with(head); });
}

} // namespace ttt
