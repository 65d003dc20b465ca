#include "tui/window.hpp"

#include "io/stream.hpp"
#include "io/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <array>
#include <clocale>

#define NCURSES_NOMACROS // Or `move`, `erase` and `clear` would become macros.
#include <curses.h>

// Their header, term.h, makes macros of hundreds of plain words such as `lines`.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
struct term;
int setupterm(const char* name, int descriptor, int* error);
term* set_curterm(term* description);
int del_curterm(term* description);
}
// NOLINTEND(readability-identifier-naming)

namespace ttt::tui {
namespace {

constexpr int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// ncurses writes UTF-8 only in such a locale, and the user's own may not be installed.
bool useUtf8() {
    return localeIsUtf8() && (std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr ||
                              std::setlocale(LC_CTYPE, "") != nullptr);
}

/// The 256-colour shades are middle tones, which show on a dark and on a light background.
void defineInks() {
    const auto define = [](Ink ink, int of256, int of8) {
        init_pair(static_cast<short>(ink), static_cast<short>(COLORS >= 256 ? of256 : of8), -1);
    };
    constexpr int GREY = 244;
    constexpr int CORAL = 167;
    constexpr int AZURE = 32;
    define(Ink::Faint, GREY, -1);
    define(Ink::OfX, CORAL, COLOR_RED);
    define(Ink::OfO, AZURE, COLOR_CYAN);
}

attr_t attributesOf(Look look, bool hasColor) {
    attr_t attributes = A_NORMAL;
    attributes |= look.bold ? A_BOLD : A_NORMAL;
    attributes |= look.reversed ? A_REVERSE : A_NORMAL;
    if (look.ink == Ink::Faint && (!hasColor || COLORS < 256)) {
        attributes |= A_DIM;
    }
    return attributes;
}

std::optional<Press> pressOf(int code, const Picture& shown) {
    if (code >= '1' && code <= '9') {
        return Press{Key::Digit, code - '0'};
    }
    if (MEVENT click{}; code == KEY_MOUSE && getmouse(&click) == OK) {
        return (click.bstate & BUTTON1_PRESSED) != 0 ? shown.pressAt(click.y, click.x)
                                                     : std::nullopt;
    }
    constexpr std::pair<int, Key> KEYS[] = {
        {KEY_UP, Key::Up},  {KEY_DOWN, Key::Down},   {KEY_LEFT, Key::Left}, {KEY_RIGHT, Key::Right},
        {'\n', Key::Enter}, {KEY_ENTER, Key::Enter}, {' ', Key::Enter},     {'\x1B', Key::Escape},
        {'h', Key::Hint},   {'u', Key::Undo},        {'n', Key::NewGame},   {'m', Key::Menu},
        {'q', Key::Quit}};
    const int small = code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    for (const auto& [known, key] : KEYS) {
        if (small == known) {
            return Press{key};
        }
    }
    return std::nullopt;
}

/// A key that ncurses does not know arrives as Escape and more bytes, such as `[1;5A`. Those
/// digits are no moves.
bool skipUnknownSequence() {
    const int second = wgetch(stdscr);
    if (second == '[' || second == 'O') {
        int next = wgetch(stdscr);
        while (next >= ' ' && next < '@') {
            next = wgetch(stdscr);
        }
    } else if (second != ERR) {
        ungetch(second);
    }
    return second == '[' || second == 'O';
}

/// A terminal that has gone is always readable, and never has anything to read.
bool inputHasEnded() {
    int waiting = 0;
    return isReadable(STDIN_FILENO) &&
           (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

} // namespace

bool Window::canOpen() {
    int error = 0;
    if (!onTerminal() || setupterm(nullptr, STDOUT_FILENO, &error) != OK) {
        return false;
    }
    const bool movesCursor = tigetstr("cup") != nullptr;
    del_curterm(set_curterm(nullptr)); // The window loads a description of its own.
    return movesCursor;
}

Window::Window(bool inColor) : hasUnicode(useUtf8()) {
    // A signal that ends us is only ever read, so that the terminal is restored first.
    sigset_t held;
    sigemptyset(&held);
    for (const int number : ENDING_SIGNALS) {
        sigaddset(&held, number);
    }
    signals = signalfd(-1, &held, SFD_CLOEXEC);
    if (signals < 0) {
        throw systemError("cannot watch for signals");
    }
    // ncurses handles these two. They get through only during a wait, which they then end.
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    sigprocmask(SIG_BLOCK, &held, &usualMask);

    initscr();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(50);
    mousemask(BUTTON1_PRESSED, nullptr);
    mouseinterval(0); // A press counts at once, with no wait for a second click.
    hasColor = inColor && has_colors() && start_color() == OK && use_default_colors() == OK;
    if (hasColor) {
        defineInks();
    }
}

Window::~Window() {
    werase(stdscr); // Some terminals have no second screen to return to.
    wrefresh(stdscr);
    endwin();
    close(signals);
    sigprocmask(SIG_SETMASK, &usualMask, nullptr);
}

Display Window::display() const {
    return {getmaxy(stdscr), getmaxx(stdscr), hasUnicode};
}

void Window::show(const Picture& picture) const {
    werase(stdscr);
    for (const auto& [row, column, span] : picture.spans()) {
        const auto pair = static_cast<short>(hasColor ? span.look.ink : Ink::Plain);
        wattr_set(stdscr, attributesOf(span.look, hasColor), pair, nullptr);
        mvwaddstr(stdscr, row, column, span.text.c_str());
    }
    wrefresh(stdscr);
}

Window::Event Window::next(const Picture& shown,
                           std::optional<std::chrono::milliseconds> atMost) const {
    int code = wgetch(stdscr);
    if (code == ERR) {
        sigset_t duringWait = usualMask;
        for (const int number : ENDING_SIGNALS) {
            sigaddset(&duringWait, number);
        }
        const auto nanoseconds =
            std::chrono::nanoseconds(atMost.value_or(std::chrono::milliseconds())).count();
        const timespec limit{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
        std::array<pollfd, 2> wanted{{{STDIN_FILENO, POLLIN, 0}, {signals, POLLIN, 0}}};
        if (ppoll(wanted.data(), wanted.size(), atMost ? &limit : nullptr, &duringWait) == 0) {
            return {Event::Kind::TimeIsUp};
        }
        if (signalfd_siginfo info{};
            wanted[1].revents != 0 && read(signals, &info, sizeof info) > 0) {
            return {.kind = Event::Kind::Signalled, .signal = static_cast<int>(info.ssi_signo)};
        }
        if (inputHasEnded()) {
            return {.kind = Event::Kind::Signalled, .signal = SIGHUP};
        }
        code = wgetch(stdscr);
    }
    if (code == '\x1B' && skipUnknownSequence()) {
        return {Event::Kind::Redraw};
    }
    const std::optional<Press> press = pressOf(code, shown);
    return press ? Event{Event::Kind::Pressed, *press} : Event{Event::Kind::Redraw};
}

} // namespace ttt::tui
