// The terminal, taken over through ncurses for as long as the object lives.
#pragma once

#include "tui/picture.hpp"

#include <chrono>
#include <csignal>

namespace ttt::tui {

class Window {
public:
    struct Event {
        enum class Kind {
            Pressed,
            Redraw, ///< As after a resize, or Ctrl-Z and `fg`.
            TimeIsUp,
            Signalled, ///< It is asked to end, or the terminal has gone, which counts as SIGHUP.
        };

        Kind kind;
        Press press{};
        int signal = 0;
    };

    /// False unless stdin and stdout are a terminal on which the cursor can be moved.
    static bool canOpen();

    explicit Window(bool inColor);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Display display() const;
    void show(const Picture& picture) const;

    /// Sleeps until something happens. A click counts as the key that it has in `shown`.
    Event next(const Picture& shown, std::optional<std::chrono::milliseconds> atMost) const;

private:
    bool hasUnicode;
    bool hasColor = false;
    int signals = -1; ///< Readable once a signal has asked us to end.
    sigset_t usualMask{};
};

} // namespace ttt::tui
