#include "gtp/framing.hpp"

#include "io/text.hpp"

namespace ttt {
namespace {

constexpr std::string_view UTF8_MARK = "\xEF\xBB\xBF";

constexpr bool isControl(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
}

/// Drops the comment and control characters, and turns tabs into spaces. Most lines have none of
/// these and are not copied.
std::string_view preprocess(std::string_view line, std::string& scratch) {
    if (line.starts_with(UTF8_MARK)) { // Windows clients often start with one.
        line.remove_prefix(UTF8_MARK.size());
    }
    if (std::ranges::none_of(line,
                             [](char letter) { return isControl(letter) || letter == '#'; })) {
        return line;
    }
    scratch.clear();
    for (const char letter : line.substr(0, line.find('#'))) {
        if (letter == '\t') {
            scratch += ' ';
        } else if (!isControl(letter)) {
            scratch += letter;
        }
    }
    return scratch;
}

} // namespace

std::string_view Request::takeName() {
    const std::string_view first = nextWord();
    if (!std::ranges::all_of(first, isDigit)) {
        return first;
    }
    id = first;
    return nextWord();
}

void serveRequests(Source input, Output& out, const RequestHandler& handle) {
    LineReader lines(flushingFirst(out, std::move(input)));
    std::string scratch;
    std::string_view line;
    for (bool serving = true; serving;) {
        const LineReader::Result result = lines.next(line);
        if (result == LineReader::Result::End) {
            break;
        }
        if (result == LineReader::Result::TooLong) {
            out << "? line too long\n\n";
        } else if (Request request(preprocess(line, scratch), out); !request.atEnd()) {
            serving = handle(request.takeName(), request);
            out << "\n\n";
        }
    }
    out.flush();
}

} // namespace ttt
