// Typing a line each time a program waits. Recording, replaying and grading all do it through this.
//
// A transcript says which prompt each entry answers. The simple design, which is to pipe in all the
// input and collect all the output, cannot show that: `Row: Column: ` arrives as one text, and a C
// program does not even flush its prompts to a pipe. To type after a fixed pause is slow, and goes
// wrong on a busy machine.
//
// So the program gets a pseudo-terminal, and we ask the kernel what it is doing. For the homework:
//
//   1. It prints `Row: ` and calls read(0, ...), which blocks.
//   2. InputWatch finds that call in /proc/PID/task/TID/syscall, and no input is left unread. So
//      the program waits for us, and its reply is complete.
//   3. We type `1`. The reply to that, `Column: `, ends when it blocks in read again.
//
// An event loop that waits in epoll for the terminal counts as reading too. Where we cannot tell,
// because the program waits in poll or the kernel hides that file, a tenth of a second asleep and
// silent counts as waiting, and that time is not charged to the program. acting_as.hpp says
// how root in a container gets to see the file.
//
// The work is divided among three classes:
//
//   InputWatch    says whether any thread of the program is blocked on the terminal.
//   Conversation  owns the child and its terminal, and listens for one reply within the limits.
//   LockStep      takes turns with it, and hands each reply to a listener.
//
// Waiting to read does not prove that a program has finished printing: a chess engine reads while
// it thinks. `overhear` is for such late replies, and transcript/typists.hpp says when we wait for
// one.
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
