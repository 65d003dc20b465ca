#include "submission/languages/source_text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <array>

namespace ttt {
namespace {

bool isInName(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

/// The name or number that ends just before `at`.
std::string_view wordBefore(std::string_view source, std::size_t at) {
    constexpr std::size_t LONGEST = 64;
    std::size_t start = at;
    while (start > 0 && at - start < LONGEST &&
           (isInName(source[start - 1]) || source[start - 1] == '\'')) {
        --start;
    }
    return source.substr(start, at - start);
}

/// In C, `"""x"` is two strings. Java's three quotes end their line.
bool startsTextBlock(std::string_view rest) {
    const std::size_t next =
        rest.starts_with(R"(""")") ? rest.find_first_not_of(" \t", 3) : std::string_view::npos;
    return next != std::string_view::npos && rest[next] == '\n';
}

/// Where the comment or literal that starts at `at` ends; `at` if none starts there.
std::size_t endOfProse(std::string_view source, std::size_t at) {
    const std::string_view rest = source.substr(at);
    const auto past = [&](std::string_view closing, std::size_t from) {
        return std::min(std::min(source.find(closing, from), source.size()) + closing.size(),
                        source.size());
    };
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        return past(rest[1] == '/' ? "\n" : "*/", at + 2);
    }
    if (startsTextBlock(rest)) {
        return past(R"(""")", at + 3);
    }
    if (rest[0] != '"' && rest[0] != '\'') {
        return at;
    }
    const std::string_view before = wordBefore(source, at);
    const std::size_t open = rest.substr(0, 18).find('(');
    if (rest[0] == '"' && isOneOf(before, std::array{"R", "LR", "uR", "UR", "u8R"}) &&
        open != std::string_view::npos && rest.find_first_of(" \"", 1) > open) {
        return past(')' + std::string(rest.substr(1, open - 1)) + '"', at + open);
    }
    if (rest[0] == '\'' && !before.empty() && isDigit(before.front())) { // As in 1'000.
        return at;
    }
    std::size_t end = at + 1;
    while (end < source.size() && source[end] != rest[0] && source[end] != '\n') {
        end += source[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, source.size());
}

} // namespace

std::string codeOf(std::string_view source, bool keepLiterals) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = endOfProse(source, at);
        for (std::size_t inside = at; inside < end && (source[at] == '/' || !keepLiterals);
             ++inside) {
            code[inside] = source[inside] == '\n' ? '\n' : ' ';
        }
        at = std::max(end, at + 1);
    }
    return code;
}

std::vector<std::string_view> lexemesOf(std::string_view code) {
    std::vector<std::string_view> lexemes;
    for (std::size_t at = 0, end = 1; at < code.size(); at = end++) {
        while (isInName(code[at]) && end < code.size() && isInName(code[end])) {
            ++end;
        }
        if (std::isspace(static_cast<unsigned char>(code[at])) == 0) {
            lexemes.push_back(code.substr(at, end - at));
        }
    }
    return lexemes;
}

std::vector<std::string> includesOf(std::string_view source) {
    const std::string code = codeOf(source, true);
    std::vector<std::string> names;
    for (std::string_view rest = code; !rest.empty();) {
        std::string_view line = trimmed(takeLine(rest));
        const std::size_t open = line.find_first_of("<\"");
        if (line.starts_with('#') && trimmed(line.substr(1)).starts_with("include") &&
            open != std::string_view::npos) {
            line.remove_prefix(open + 1);
            names.emplace_back(line.substr(0, line.find_first_of(">\"")));
        }
    }
    return names;
}

bool mentionsClock(std::string_view source) {
    const auto names = splitWords("time datetime localtime system_clock currentTimeMillis");
    const std::string code = codeOf(source);
    const auto words = lexemesOf(code);
    return std::ranges::find_first_of(words, names) != words.end();
}

std::string withoutStrayBytes(std::string_view source) {
    std::string text;
    while (!source.empty()) {
        const char32_t character = takeCharacter(source);
        appendUtf8(text, isStray(character) ? U'?' : character);
    }
    return text;
}

} // namespace ttt
