#include "live.hpp"

#include "io/stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <utility>

namespace {

/// Only so that a broken build fails instead of hanging.
constexpr std::chrono::seconds PATIENCE(60);

} // namespace

Live::Live(const std::string& script, Over channel) {
    std::string preparation;
    if (channel == Over::Pipes) {
        input = makePipe();
        output = makePipe();
    } else {
        const int ours = orThrow(posix_openpt(O_RDWR | O_NOCTTY));
        orThrow(unlockpt(ours));
        const std::string name = ptsname(ours);
        const int its = orThrow(open(name.c_str(), O_RDWR | O_NOCTTY));
        output = {ours, its};
        input = {dup(its), dup(ours)};
        // Opening it again makes it the session's terminal, so that Ctrl-C works.
        preparation = "exec <" + name + "; export TERM=xterm LC_ALL=C; unset NO_COLOR; ";
    }
    command.emplace(preparation + script, std::array{input[0], output[1], output[1]});
}

Live::~Live() {
    for (const int end : {input[0], input[1], output[0], output[1]}) {
        close(end);
    }
}

void Live::send(std::string_view text) const {
    ttt::descriptorSink(input[1], "the child")(text);
}

std::string Live::until(std::string_view text) {
    for (const auto deadline = Clock::now() + PATIENCE; rest.find(text) == std::string::npos;) {
        // Asked before reading, so that its last words are not missed.
        const bool ended = command->status().has_value();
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

int Live::finish() {
    const auto deadline = Clock::now() + PATIENCE;
    while (!command->status()) {
        readSome(deadline);
    }
    readSome(deadline);
    return *command->status();
}

void Live::closeOutput() {
    close(std::exchange(output[0], -1));
}

void Live::readSome(Clock::time_point deadline) {
    if (Clock::now() > deadline) {
        throw std::runtime_error("still waiting, after: " + rest);
    }
    pollfd wanted{output[0], POLLIN, 0};
    poll(&wanted, 1, 5);
    drain(output[0], rest);
    std::erase(rest, '\r');
}
