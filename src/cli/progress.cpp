#include "cli/progress.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/messages.hpp"
#include "io/terminal.hpp"
#include "report/formats/feedback.hpp"

#include <unistd.h>

namespace ttt {
namespace {

constexpr std::string_view ERASE_LINE = "\r\x1B[K";

} // namespace

Progress::Progress(std::string what, std::size_t count)
    : activity(std::move(what)), total(count), enabled(isCapableTerminal(STDERR_FILENO)) {}

void Progress::begin(const std::string& name) {
    const std::scoped_lock lock(mutex);
    current.insert(name);
    show();
}

void Progress::finish(const std::string& name) {
    const std::scoped_lock lock(mutex);
    ++done;
    if (current.erase(name) > 0 ||
        std::chrono::steady_clock::now() - lastShown >= std::chrono::milliseconds(100)) {
        show();
    }
}

void Progress::clear() {
    const std::scoped_lock lock(mutex);
    printErr(shown ? ERASE_LINE : "");
    shown = false;
}

void Progress::show() {
    if (!enabled) {
        return;
    }
    const std::string names = current.empty() ? "" : ": " + visible(joined(current, ", "));
    // A line that wrapped could not be erased.
    const std::string lines = wrapped(
        activity + ": " + std::to_string(done) + " of " + std::to_string(total) + names, WIDTH - 1);
    printErr(std::string(ERASE_LINE) + lines.substr(0, lines.find('\n')));
    lastShown = std::chrono::steady_clock::now();
    shown = true;
}

} // namespace ttt
