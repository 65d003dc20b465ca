// Typing a line each time a program waits. Recording, replaying and grading all do it through this.
#pragma once

#include "process/conversation.hpp"

#include <functional>

namespace ttt {

class LockStep {
public:
    /// Hears each reply, with what was typed to get it. Nothing is typed for the first.
    using Listener = std::function<void(std::string_view typed, const Reply& reply)>;

    /// Returns once the program waits for its first line, or has ended.
    LockStep(std::unique_ptr<Terminal> started, Listener hearer);

    /// Returns once it waits again. False, with nothing typed, if it had ended.
    bool type(std::string_view text);

    /// Hears what it has printed while it waited. It must not have ended.
    void overhear() { listen(""); }

    /// Gives it the end of input, as often as it asks, until it ends.
    void finish();

    bool hasEnded() const { return ended; }

private:
    void listen(std::string_view typed);

    std::unique_ptr<Terminal> terminal;
    Listener listener;
    bool ended = false;
};

} // namespace ttt
