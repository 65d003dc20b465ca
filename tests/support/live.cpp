#include "live.hpp"

#include "io/stream.hpp"

#include <fcntl.h>
#include <unistd.h>

using namespace ttt;

namespace {

/// Only so that a broken build fails instead of hanging.
constexpr std::chrono::seconds PATIENCE(60);

} // namespace

Live::Live(const std::string& command, Over channel) {
    std::string script = command;
    if (channel == Over::Pipes) {
        input = Pipe::toChild();
        output = Pipe::fromChild();
    } else {
        output.ours = Descriptor(checked(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK), "openpt"));
        checked(unlockpt(output.ours.get()), "unlockpt");
        const std::string name = ptsname(output.ours.get());
        output.childs = Descriptor(checked(open(name.c_str(), O_RDWR | O_NOCTTY), "open"));
        input = {Descriptor(dup(output.ours.get())), Descriptor(dup(output.childs.get()))};
        // Opening it again makes it the session's terminal, so that Ctrl-C works.
        script = "exec <" + name + "; export TERM=xterm LC_ALL=C; unset NO_COLOR; " + command;
    }
    child.emplace(supervisor, Program{{"/bin/bash", "-c", script}}, Limits{.memoryMebibytes = 0},
                  StandardStreams{input.childs.get(), output.childs.get(), output.childs.get()});
}

void Live::send(std::string_view text) const {
    descriptorSink(input.ours.get(), "the child")(text);
}

std::string Live::until(std::string_view text) {
    for (const auto deadline = Clock::now() + PATIENCE; rest.find(text) == std::string::npos;) {
        // Asked before reading, so that its last words are not missed.
        const bool ended = child->hasEnded();
        const std::size_t before = rest.size();
        readSome(deadline);
        if (ended && rest.size() == before) {
            throw std::runtime_error("it ended, after: " + rest);
        }
    }
    std::string seen = rest.substr(0, rest.find(text) + text.size());
    rest.erase(0, seen.size());
    return seen;
}

Ending Live::finish() {
    const auto deadline = Clock::now() + PATIENCE;
    while (!child->hasEnded()) {
        readSome(deadline);
    }
    child->stop();
    readSome(deadline);
    return child->ending("");
}

void Live::readSome(Clock::time_point deadline) {
    if (Clock::now() > deadline) {
        throw std::runtime_error("still waiting, after: " + rest);
    }
    pollfd wanted{output.ours.get(), POLLIN, 0};
    supervisor.wait({&wanted, 1}, std::chrono::milliseconds(5));
    output.ours.drainInto(rest, 1 << 20);
    std::erase(rest, '\r');
}
