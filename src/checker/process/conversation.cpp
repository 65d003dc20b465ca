#include "process/conversation.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr char END_OF_INPUT = '\x04';
constexpr char LITERAL_NEXT = '\x16';

/// How long a child that cannot be seen reading must be asleep and silent to count as waiting.
constexpr Clock::duration QUIET_PERIOD = 100ms;
constexpr Clock::duration LONGEST_PAUSE = 5ms;

/// Passes bytes unchanged both ways. It stays in line mode only so that input can be ended.
Pipe openTerminal() {
    constexpr int FLAGS = O_RDWR | O_NOCTTY | O_CLOEXEC;
    Descriptor ours(checked(posix_openpt(FLAGS | O_NONBLOCK), "cannot open a pseudo-terminal"));
    std::array<char, 64> name{};
    checked(unlockpt(ours.get()), "cannot unlock a pseudo-terminal");
    ptsname_r(ours.get(), name.data(), name.size());
    Descriptor childs(checked(open(name.data(), FLAGS), "cannot open a pseudo-terminal"));

    termios mode{};
    mode.c_cflag = CS8 | CREAD | B38400;
    mode.c_lflag = ICANON | IEXTEN;
    mode.c_cc[VEOF] = END_OF_INPUT;
    mode.c_cc[VLNEXT] = LITERAL_NEXT;
    mode.c_cc[VMIN] = 1;
    checked(tcsetattr(childs.get(), TCSANOW, &mode), "cannot set up a pseudo-terminal");
    return {std::move(ours), std::move(childs)};
}

} // namespace

Conversation::Conversation(const Supervisor& owner, const Program& program, const Limits& allowed,
                           ConversationOptions options)
    : supervisor(owner), limits(allowed), terminal(openTerminal()),
      errors(options.mergeStderr ? Pipe() : Pipe::fromChild()),
      child(owner, program, allowed,
            {terminal.childs.get(), terminal.childs.get(),
             (options.mergeStderr ? terminal : errors).childs.get()}),
      watch(program, child.root(), terminal.childs.get(), options.useSyscallFiles),
      stopwatch(child.root()), outLeft(allowed.outputBytes), errLeft(allowed.outputBytes) {}

Reply Conversation::listen() {
    assert(child.root() > 0);
    // Once the input has ended, the limits are no longer renewed, or a program that asks for ever
    // would never be stopped.
    if (limits.perReply && !inputEnded) {
        stopwatch.reset();
        outLeft = errLeft = limits.outputBytes;
    }
    stopwatch.resume();
    Clock::duration lastHeard{};
    auto lastLook = Clock::now();
    Clock::duration quiet{};
    Clock::duration pause = 20us;
    Reply reply;
    for (bool first = true;; first = false) {
        sendPending();
        sched_yield(); // If the child shares our core, it can often answer before we look.
        const Activity activity = look(!first);
        const bool heard = collect(reply);
        // If we get no processor for 100 ms, the child may have got none either, and its silence
        // proves nothing. So a long gap between two looks counts only as a short one.
        const Clock::time_point now = Clock::now();
        const Clock::duration gap = std::min(now - std::exchange(lastLook, now), 2 * LONGEST_PAUSE);
        quiet = activity == Activity::Idle && !heard ? quiet + gap : 0s;
        const Clock::duration used = stopwatch.tick();
        const Clock::duration ours = inputEnded ? 0s : quiet;
        lastHeard = heard ? used : lastHeard;
        reply.ending = checkForEnding(reply);
        if (!reply.ending && used - ours >= limits.time) {
            reply.ending = {Ending::Kind::TimedOut, 0, used - lastHeard < limits.time / 2};
        }
        if (reply.ending || activity == Activity::Reading || quiet >= QUIET_PERIOD) {
            stopwatch.refund(ours);
            break;
        }
        // Nothing signals that a process has blocked, so look again soon, then less often.
        pause = heard ? 20us : std::min(pause * 2, LONGEST_PAUSE);
        std::array<pollfd, 4> wanted{{{terminal.ours.get(), POLLIN, 0},
                                      {pending.empty() ? -1 : terminal.ours.get(), POLLOUT, 0},
                                      {errors.ours.get(), POLLIN, 0},
                                      {child.exitDescriptor(), POLLIN, 0}}};
        supervisor.wait(wanted, pause);
    }
    outLeft -= std::min(outLeft, reply.out.size());
    errLeft -= std::min(errLeft, reply.err.size());
    return reply;
}

bool Conversation::awaitNews(int other, Clock::duration atMost) const {
    std::array<pollfd, 4> wanted{{{terminal.ours.get(), POLLIN, 0},
                                  {errors.ours.get(), POLLIN, 0},
                                  {child.exitDescriptor(), POLLIN, 0},
                                  {other, POLLIN, 0}}};
    supervisor.wait(wanted, atMost);
    return (wanted[0].revents | wanted[1].revents | wanted[2].revents) != 0;
}

Activity Conversation::look(bool everywhere) {
    // Unread input is checked first. Until the child has taken it, a blocked read may still be the
    // one for the entry that we have just typed.
    if (!pending.empty() || inputIsUnread()) {
        return Activity::Busy;
    }
    if (watch.sameReaderIsReading()) {
        return Activity::Reading;
    }
    return everywhere ? watch.survey() : Activity::Busy;
}

void Conversation::type(std::string_view text) {
    if (readsSingleKeys()) { // It would take the control characters below for keys.
        pending += text;
        return;
    }
    // The terminal drops what does not fit its line buffer, so long lines are pushed in parts.
    constexpr std::size_t PART = 1024;
    std::size_t held = 0;
    for (const char byte : text) {
        if (held == PART) {
            pending += END_OF_INPUT;
            held = 0;
        }
        if (byte == END_OF_INPUT || byte == LITERAL_NEXT) {
            pending += LITERAL_NEXT;
        }
        pending += byte;
        held = byte == '\n' ? 0 : held + 1;
    }
    if (held != 0) {
        pending += END_OF_INPUT;
    }
}

void Conversation::typeEndOfInput() {
    inputEnded = true;
    pending += END_OF_INPUT;
}

bool Conversation::readsSingleKeys() const {
    termios mode{};
    return tcgetattr(terminal.childs.get(), &mode) == 0 && (mode.c_lflag & ICANON) == 0;
}

bool Conversation::collect(Reply& reply) {
    const std::size_t before = reply.out.size();
    const bool heardOut = terminal.ours.drainInto(reply.out, outLeft);
    if (!errors.ours.drainInto(reply.err, errLeft)) {
        return heardOut;
    }
    // What arrives on both streams at once has no order. A prompt is printed last, though, so
    // whole lines of stderr go before an unfinished line of stdout.
    std::size_t place = reply.out.size();
    if (reply.err.ends_with('\n')) {
        place = before + (std::string_view(reply.out).substr(before).rfind('\n') + 1);
    }
    reply.interjections.push_back({place, reply.err.size()});
    return true;
}

void Conversation::sendPending() {
    if (!pending.empty()) {
        const ssize_t count = write(terminal.ours.get(), pending.data(), pending.size());
        pending.erase(0, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
}

bool Conversation::inputIsUnread() const {
    // The poll comes first because it also waits for input that is still on its way.
    pollfd input{terminal.childs.get(), POLLIN, 0};
    int count = 0;
    return poll(&input, 1, 0) > 0 || (ioctl(input.fd, FIONREAD, &count) == 0 && count > 0);
}

std::optional<Ending> Conversation::checkForEnding(Reply& reply) {
    const bool ended = child.hasEnded();
    if (ended) {
        child.stop();
        collect(reply); // The last words can arrive after the exit.
        reply.files = child.leftFiles(limits.outputBytes);
    }
    if (reply.out.size() > outLeft) {
        return Ending{Ending::Kind::Flooded};
    }
    if (reply.err.size() > errLeft) {
        return Ending{Ending::Kind::FloodedStderr};
    }
    return ended ? std::optional(child.ending(errors.childs.isOpen() ? reply.err : reply.out))
                 : std::nullopt;
}

} // namespace ttt
