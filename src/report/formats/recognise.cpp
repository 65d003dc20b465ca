#include "report/formats/recognise.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {

bool isTextReport(std::string_view text) {
    std::string form(lastLineOf(text));
    std::erase_if(form, isDigit);
    return form == " passed,  failed" || form == " passed,  failed,  unknown";
}

bool isReport(std::string_view text) {
    constexpr std::string_view HEADS[] = {
        "name,verdict,score,",
        R"({"passed":)",
        R"({"scope":)",
        R"({"score":)",
        "TAP version 13\n",
        "Student,ID,Section,",
        "Identifier,Grade,Last modified (grade),",
        R"("Username",)",
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta",
    };
    return isTextReport(text) || contains(text, R"(<testsuite name="grade")") ||
           std::ranges::any_of(HEADS, [&](auto head) { return text.starts_with(head); });
}

} // namespace ttt
