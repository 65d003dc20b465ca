#include "cli/keyboard.hpp"

#include "base/text.hpp"
#include "cli/messages.hpp"
#include "io/encoding.hpp"
#include "io/line_reader.hpp"
#include "io/unicode.hpp"

#include <unistd.h>

namespace ttt {
namespace {

class Keyboard {
public:
    std::optional<std::string> nextLine(const Pause& now) {
        pause = &now;
        std::string_view line;
        const LineReader::Result result = lines.next(line);
        if (result == LineReader::Result::TooLong) {
            throw std::runtime_error("stdin: a line is longer than 1 MiB");
        }
        if (result == LineReader::Result::End) {
            return std::nullopt;
        }
        if (!echoes) {
            printOut(visibleLines(line) + '\n');
        }
        return std::string(line) + '\n';
    }

private:
    /// The input ends when the program does.
    std::size_t read(std::span<char> buffer) const {
        while (pause->hearMore(STDIN_FILENO, std::chrono::hours(24 * 365))) {
        }
        return isReadable(STDIN_FILENO) ? descriptorSource(STDIN_FILENO, "stdin")(buffer) : 0;
    }

    const Pause* pause = nullptr;
    LineReader lines{decodingSource([this](std::span<char> buffer) { return read(buffer); })};
    bool echoes = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
};

std::string asShown(std::string_view text) {
    return visibleLines(replaced(text, "\r\n", "\n"));
}

std::string startOfFlood(const std::string& text) {
    constexpr std::size_t FLOOD_SAMPLE = 2000;
    const std::string part = shortened(text, FLOOD_SAMPLE);
    return asShown(part) + (part != text ? "\n" : "");
}

void showReply(const Reply& reply) {
    if (reply.ending && reply.ending->flooded()) {
        printOut(startOfFlood(reply.out));
        printErr(startOfFlood(reply.err));
        return;
    }
    Interjection shown{0, 0};
    for (const Interjection& next : reply.interjections) {
        printOut(asShown(reply.out.substr(shown.inOut, next.inOut - shown.inOut)));
        printErr(asShown(reply.err.substr(shown.errEnd, next.errEnd - shown.errEnd)));
        shown = next;
    }
    printOut(asShown(reply.out.substr(shown.inOut)));
}

} // namespace

Typist personAtKeyboard() {
    return {[keyboard = std::make_shared<Keyboard>()](const Pause& pause) {
                return keyboard->nextLine(pause);
            },
            showReply};
}

} // namespace ttt
