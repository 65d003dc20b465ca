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

bool inBackground() {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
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

std::string Paint::operator()(std::string_view parameters, std::string_view text) const {
    if (!enabled) {
        return std::string(text);
    }
    return std::string("\x1B[").append(parameters).append("m").append(text).append("\x1B[0m");
}

} // namespace ttt
