#include "report/formats/html.hpp"

#include "base/text.hpp"
#include "embedded.hpp"
#include "report/formats/markup.hpp"

namespace ttt::html {
namespace {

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

} // namespace

std::string element(const std::string& name, const std::string& inner,
                    const std::string& attributes) {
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

std::string evidenceOf(const WordedCheck& check) {
    const std::string dialogue =
        element("summary", "The whole dialogue") + element("pre", asMarkup(check.screen));
    const std::string whole = check.screen.empty() ? "" : element("details", dialogue);
    const std::string output =
        check.output.empty() || !whole.empty() ? "" : element("pre", asMarkup(check.output));
    return paragraph("Expected:", check.expectation()) + paragraph("Printed:", check.printedPart) +
           paragraph(check.status == Status::Fail ? check.failureLabel() : "Why:", check.message) +
           gameOf(check) + paragraph("Typed:", check.typedLines()) + diffOf(check) + output +
           paragraph("Hint:", check.hint) + paragraph("Advice:", check.advice) + whole;
}

std::string page(const std::string& title, const std::string& body) {
    const std::string head =
        R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)" +
        element("title", asMarkup(title)) + element("style", std::string(embedded::PAGE));
    return "<!DOCTYPE html>\n" +
           element("html",
                   element("head", head) + '\n' +
                       element("body", element("h1", asMarkup(title)) + body),
                   "lang=\"en\"") +
           '\n';
}

} // namespace ttt::html
