#include "transcript/format/parse.hpp"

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

void addPrintedLine(std::string_view text, std::string& bytes, Wildcards& wildcards) {
    if (text == ANY_LINES.substr(0, ANY_LINES.size() - 1)) {
        wildcards.push_back(sizeOf(bytes));
        bytes += ANY_LINES;
    } else {
        unescape(text, "\n", bytes, &wildcards);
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

void addScreenLine(std::string_view text, Transcript& transcript) {
    const std::size_t open = findTyped(text);
    if (open == std::string_view::npos) {
        addPrintedLine(text, transcript.out, transcript.wildcards);
        return;
    }
    unescape(text.substr(0, open), "", transcript.out, &transcript.wildcards);
    transcript.typed.push_back({transcript.out.size(), ""});
    unescape(text.substr(open + 1, text.size() - open - 2), "\n", transcript.typed.back().text,
             nullptr);
}

void startFile(std::string_view text, std::uint32_t number, ParsedTranscript& parsed) {
    const std::vector<std::string> words = splitArguments(text);
    if (words.size() != 1) {
        throw ParseError("writes takes one name; put a name with spaces in double quotes");
    }
    const std::string name = writtenName(words.front());
    if (std::ranges::count(parsed.transcript.writes, name, &WrittenFile::name) > 0) {
        throw ParseError(inQuotes(name) + " is given twice");
    }
    if (parsed.transcript.writes.size() == MAX_WRITTEN_FILES) {
        throw ParseError("a case may expect " + std::to_string(MAX_WRITTEN_FILES) +
                         " files at most");
    }
    parsed.transcript.writes.push_back({name});
    parsed.layout.writes.push_back({number});
}

void addFileLine(std::string_view text, std::uint32_t number, ParsedTranscript& parsed) {
    if (parsed.transcript.writes.empty()) {
        throw ParseError("a line that starts with '> ' must follow a line 'writes NAME'");
    }
    WrittenFile& file = parsed.transcript.writes.back();
    addPrintedLine(text, file.text, file.wildcards);
    parsed.layout.writes.back().lines.push_back({number, sizeOf(file.text)});
}

void setOnce(std::uint32_t& line, std::uint32_t number, std::string_view keyword) {
    if (line != 0) {
        throw ParseError("line " + std::to_string(line) + " already gives " + std::string(keyword));
    }
    line = number;
}

void addLine(std::string_view line, std::uint32_t number, ParsedTranscript& parsed) {
    auto& [transcript, layout] = parsed;
    // Editors add and strip trailing white space, so it never counts.
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
        return;
    }
    const std::string_view keyword = line.substr(0, line.find(' '));
    const std::string_view rest = line.substr(std::min(keyword.size() + 1, line.size()));
    if (keyword == "|") {
        addScreenLine(rest, transcript);
        layout.out.push_back({number, sizeOf(transcript.out)});
    } else if (keyword == "!") {
        std::string& err = transcript.err ? *transcript.err : transcript.err.emplace();
        addPrintedLine(rest, err, transcript.errWildcards);
        layout.err.push_back({number, sizeOf(err)});
    } else if (keyword == "args") {
        setOnce(layout.argsLine, number, keyword);
        transcript.args = splitArguments(rest);
    } else if (keyword == "exit") {
        setOnce(layout.exitLine, number, keyword);
        transcript.exitStatus = parseExitStatus(rest);
    } else if (keyword == "writes") {
        startFile(rest, number, parsed);
    } else if (keyword == ">") {
        addFileLine(rest, number, parsed);
    } else if (line == "terminal") {
        transcript.terminal = true;
    } else {
        throw ParseError("a line must start with '| ', '! ', 'args ', 'exit ', 'writes ', '> ', "
                         "'terminal' or '#', not " +
                         inQuotes(line));
    }
}

} // namespace

ParsedTranscript parseTranscript(std::string_view bytes, const std::string& fileName) {
    const std::string text = decodeText(bytes);
    ParsedTranscript parsed;
    // Entries are the largest part in memory, and growing their list would hold it twice.
    parsed.transcript.typed.reserve(static_cast<std::size_t>(
        std::min(std::ranges::count(text, '{'), std::ranges::count(text, '|'))));
    std::uint32_t number = 0;
    try {
        for (std::string_view rest = text; !rest.empty();) {
            addLine(takeLine(rest), ++number, parsed);
        }
    } catch (const ParseError& error) {
        throw ParseError(fileName + ':' + std::to_string(number) + ": " + error.what());
    }
    return parsed;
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
