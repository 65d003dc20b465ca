#include "process/run.hpp"

#include "process/stopwatch.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

namespace ttt {
namespace {

using namespace std::chrono_literals;

void feed(Descriptor& pipe, std::string_view& input) {
    if (pipe.isOpen() && !input.empty()) {
        const ssize_t count = write(pipe.get(), input.data(), input.size());
        if (count >= 0) {
            input.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EPIPE) { // A child need not read its input.
            input = {};
        }
    }
    if (input.empty()) {
        pipe.close();
    }
}

Run runOnce(const Supervisor& supervisor, const Program& program, std::string_view input,
            const Limits& limits) {
    Pipe in = Pipe::toChild();
    Pipe out = Pipe::fromChild();
    Pipe err = Pipe::fromChild();
    feed(in.ours, input);
    Child child(supervisor, program, limits, {in.childs.get(), out.childs.get(), err.childs.get()});
    in.childs.close();

    // The child's exit ends the run, not the end of its output: a grandchild may hold that open.
    Stopwatch stopwatch(child.root());
    Run run;
    while (true) {
        std::array<pollfd, 4> wanted{{{in.ours.get(), POLLOUT, 0},
                                      {out.ours.get(), POLLIN, 0},
                                      {err.ours.get(), POLLIN, 0},
                                      {child.exitDescriptor(), POLLIN, 0}}};
        supervisor.wait(wanted, child.exitDescriptor() < 0 ? 1ms : Stopwatch::INTERVAL);
        const bool ended = child.hasEnded();
        if (ended) {
            child.stop();
        }
        feed(in.ours, input);
        out.ours.drainInto(run.out, limits.outputBytes);
        err.ours.drainInto(run.err, limits.outputBytes);

        if (run.out.size() > limits.outputBytes) {
            run.ending.kind = Ending::Kind::Flooded;
        } else if (run.err.size() > limits.outputBytes) {
            run.ending.kind = Ending::Kind::FloodedStderr;
        } else if (ended) {
            run.ending = child.ending(run.err);
            run.files = child.leftFiles(limits.outputBytes);
        } else if (stopwatch.tick() >= limits.time) {
            run.ending.kind = Ending::Kind::TimedOut;
        } else {
            continue;
        }
        return run;
    }
}

} // namespace

Run runOnPipes(const Supervisor& supervisor, const Program& program, std::string_view input,
               const Limits& limits) {
    return supervisor.withSecondChance([&] { return runOnce(supervisor, program, input, limits); },
                                       [](const Run& run) { return run.ending.timedOut(); });
}

} // namespace ttt
