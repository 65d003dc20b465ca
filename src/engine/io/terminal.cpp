#include "io/terminal.hpp"

#include "io/text.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

namespace ttt {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

} // namespace

bool isCapableTerminal(int descriptor) {
    return isatty(descriptor) == 1 && variable("TERM") != "dumb";
}

bool onTerminal() {
    return isCapableTerminal(STDIN_FILENO) && isCapableTerminal(STDOUT_FILENO);
}

bool colorByDefault() {
    return isCapableTerminal(STDOUT_FILENO) && variable("NO_COLOR").empty();
}

bool localeIsUtf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string locale = lowerCase(variable(name)); !locale.empty()) {
            return contains(locale, "utf-8") || contains(locale, "utf8");
        }
    }
    return false;
}

bool windowIsNarrowerThan(int columns) {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col != 0 &&
           size.ws_col < columns;
}

std::string withoutEscapeCodes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\x1B' || at + 1 == text.size()) {
            plain += text[at];
        } else if (text[++at] == '[') {
            at = std::min(text.find_first_not_of("0123456789:;<=>? ", at + 1), text.size() - 1);
            plain += isOneOf(text[at], std::string_view("HfBE")) ? "\n" : "";
        } else if (text[at] == ']') { // A window title.
            at = std::min(text.find_first_of("\a\\\n", at), text.size());
        } else if (text[at] == '(') { // A character set, named by one more letter.
            ++at;
        }
    }
    return plain;
}

std::string Paint::operator()(std::string_view parameters, std::string_view text) const {
    if (!enabled) {
        return std::string(text);
    }
    return std::string("\x1B[").append(parameters).append("m").append(text).append("\x1B[0m");
}

} // namespace ttt
