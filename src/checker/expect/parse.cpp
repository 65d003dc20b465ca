#include "expect/parse.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <charconv>
#include <filesystem>

namespace ttt {
namespace {

/// Removes the escape at the start of `text`, and returns its byte.
char takeEscape(std::string_view& text) {
    const char kind = text.size() > 1 ? text[1] : '\0';
    if (kind == 's' || kind == '\\' || kind == '{' || kind == '}') {
        text.remove_prefix(2);
        return kind == 's' ? ' ' : kind;
    }
    if (kind == 'c') {
        throw ParseError("\\c must end the line or the typed text");
    }
    if (kind == '*' || text.starts_with("\\...")) {
        throw ParseError(kind == '*' ? "\\* can stand only in printed text"
                                     : "\\... must stand alone on its line");
    }
    if (kind != 'x') {
        throw ParseError("unknown escape " + inQuotes(text.substr(0, 2)) +
                         "; write a backslash as \\\\");
    }
    unsigned char byte = 0;
    if (text.size() < 4 ||
        std::from_chars(text.data() + 2, text.data() + 4, byte, 16).ptr != text.data() + 4) {
        throw ParseError("\\x needs two hexadecimal digits");
    }
    text.remove_prefix(4);
    return static_cast<char>(byte);
}

std::uint32_t sizeOf(const std::string& text) {
    return static_cast<std::uint32_t>(text.size());
}

/// Appends `text` to `bytes`, and then `ending` unless the text ends in `\c`. Typed text has no
/// `wildcards`.
void unescape(std::string_view text, std::string_view ending, std::string& bytes,
              Wildcards* wildcards) {
    while (!text.empty()) {
        if (text == "\\c") {
            return;
        }
        if (wildcards != nullptr && text.starts_with(ANY_TEXT)) {
            wildcards->push_back(sizeOf(bytes));
            bytes += ANY_TEXT;
            text.remove_prefix(ANY_TEXT.size());
        } else if (text.front() == '\\') {
            bytes += takeEscape(text);
        } else {
            bytes += text.front();
            text.remove_prefix(1);
        }
    }
    bytes += ending;
}

void addPrintedLine(std::string_view text, Pattern& pattern) {
    if (text == ANY_LINES.substr(0, ANY_LINES.size() - 1)) {
        pattern.wildcards.push_back(sizeOf(pattern.text));
        pattern.text += ANY_LINES;
    } else {
        unescape(text, "\n", pattern.text, &pattern.wildcards);
    }
}

/// Where the final `{TYPED}` starts, or npos.
std::size_t findTyped(std::string_view text) {
    std::size_t open = std::string_view::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '{') {
            open = at;
        } else if (text[at] == '}' && at + 1 == text.size()) {
            return open;
        } else if (text[at] == '}') {
            open = std::string_view::npos;
        }
    }
    if (open != std::string_view::npos) {
        throw ParseError("a { is not closed; write a printed one as \\{");
    }
    return std::string_view::npos;
}

void addScreenLine(std::string_view text, Pattern& screen) {
    const std::size_t open = findTyped(text);
    if (open == std::string_view::npos) {
        addPrintedLine(text, screen);
        return;
    }
    unescape(text.substr(0, open), "", screen.text, &screen.wildcards);
    screen.entries.push_back({screen.text.size(), ""});
    unescape(text.substr(open + 1, text.size() - open - 2), "\n", screen.entries.back().text,
             nullptr);
}

class TranscriptParser {
public:
    TranscriptParser(std::string_view text, std::string fileName) : path(std::move(fileName)) {
        parsed.out().origin.path = path;
        // Entries are the largest part in memory, and growing their list would hold it twice.
        parsed.out().pattern.entries.reserve(static_cast<std::size_t>(
            std::min(std::ranges::count(text, '{'), std::ranges::count(text, '|'))));
        try {
            while (!text.empty()) {
                ++number;
                addLine(takeLine(text));
            }
        } catch (const ParseError& error) {
            throw ParseError(path + ':' + std::to_string(number) + ": " + error.what());
        }
        parsed.input = parsed.out().pattern.input();
    }

    Case take() { return std::move(parsed); }

private:
    void addLine(std::string_view line) {
        // Editors add and strip trailing white space, so it never counts.
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
            return;
        }
        const std::string_view keyword = line.substr(0, line.find(' '));
        const std::string_view rest = line.substr(std::min(keyword.size() + 1, line.size()));
        if (keyword == "|") {
            addTo(parsed.out(), rest);
        } else if (keyword == "!") {
            addTo(errors(), rest);
        } else if (keyword == ">") {
            addTo(lastFile(), rest);
        } else if (keyword == "args") {
            setOnce(parsed.argsOrigin, keyword);
            parsed.args = splitArguments(rest);
        } else if (keyword == "exit") {
            setOnce(parsed.exitOrigin, keyword);
            parsed.exitStatus = parseExitStatus(rest);
        } else if (keyword == "writes") {
            startFile(rest);
        } else if (line == "terminal") {
            parsed.terminal = true;
        } else {
            throw ParseError("a line must start with '| ', '! ', 'args ', 'exit ', 'writes ', "
                             "'> ', 'terminal' or '#', not " +
                             inQuotes(line));
        }
    }

    void addTo(Expectation& expectation, std::string_view text) const {
        if (expectation.stream == Stream::Stdout) {
            addScreenLine(text, expectation.pattern);
        } else {
            addPrintedLine(text, expectation.pattern);
        }
        expectation.origin.places.push_back({number, sizeOf(expectation.pattern.text)});
    }

    Expectation& errors() {
        if (parsed.err() == nullptr) {
            parsed.add({.stream = Stream::Stderr, .origin = {path}});
        }
        return parsed.expectations.back();
    }

    Expectation& lastFile() {
        if (fileCount == 0) {
            throw ParseError("a line that starts with '> ' must follow a line 'writes NAME'");
        }
        return parsed.expectations[fileCount]; // The files come straight after stdout.
    }

    void startFile(std::string_view text) {
        const std::vector<std::string> words = splitArguments(text);
        if (words.size() != 1) {
            throw ParseError("writes takes one name; put a name with spaces in double quotes");
        }
        const std::string name = writtenName(words.front());
        if (std::ranges::count(parsed.expectations, name, &Expectation::file) > 0) {
            throw ParseError(inQuotes(name) + " is given twice");
        }
        if (++fileCount > MAX_WRITTEN_FILES) {
            throw ParseError("a case may expect " + std::to_string(MAX_WRITTEN_FILES) +
                             " files at most");
        }
        parsed.add({.stream = Stream::Written, .file = name, .origin = {path, number}});
    }

    void setOnce(Origin& origin, std::string_view keyword) const {
        if (!origin.places.empty()) {
            throw ParseError("line " + std::to_string(origin.firstLine) + " already gives " +
                             std::string(keyword));
        }
        origin = {path, number, {{number, 0}}};
    }

    std::string path;
    std::uint32_t number = 0; ///< Of the line that is being read.
    std::size_t fileCount = 0;
    Case parsed;
};

} // namespace

Case parseTranscript(std::string_view bytes, const std::string& fileName) {
    return TranscriptParser(decodeText(bytes), fileName).take();
}

int parseExitStatus(std::string_view text) {
    const int status = wholeNumber(trimmed(text)).value_or(-1);
    if (status < 0 || status > 255) {
        throw ParseError("exit takes a number from 0 to 255, not " + inQuotes(text));
    }
    return status;
}

std::string writtenName(const std::string& name) {
    const std::filesystem::path path = name;
    std::string plain = path.lexically_normal();
    if (path.is_absolute() || isOneOf("..", path) || plain.empty() || plain == "." ||
        plain.ends_with('/')) {
        throw ParseError(inQuotes(name) + " does not name a file inside the run's folder");
    }
    return plain;
}

std::vector<std::string> splitArguments(std::string_view text) {
    std::vector<std::string> words;
    bool quoted = false;
    bool inWord = false;
    while (!text.empty()) {
        const char letter = text.front();
        const bool separates = letter == ' ' && !quoted;
        if (!separates && !inWord) {
            words.emplace_back();
        }
        inWord = !separates;
        if (letter == '\\') {
            words.back() += takeEscape(text);
            continue;
        }
        text.remove_prefix(1);
        if (letter == '"') {
            quoted = !quoted;
        } else if (inWord) {
            words.back() += letter;
        }
    }
    if (quoted) {
        throw ParseError("a double quote is not closed");
    }
    if (joined(words, "").find('\0') != std::string::npos) {
        throw ParseError("an argument cannot hold a NUL byte");
    }
    return words;
}

} // namespace ttt
