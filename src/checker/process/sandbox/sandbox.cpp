#include "process/sandbox/sandbox.hpp"

#include "process/proc.hpp"
#include "process/sandbox/init.hpp"

#include <sched.h>
#include <sys/socket.h>

#include <array>

namespace ttt {
namespace {

Pipe socketPair() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()),
            "cannot make a socket");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

} // namespace

SandboxInstance::SandboxInstance(const Supervisor& owner, const Program& bubblewrap)
    : supervisor(owner), socket(socketPair()), complaints(Pipe::fromChild()),
      process(owner, bubblewrap, {.memoryMebibytes = 0},
              {socket.childs.get(), complaints.childs.get(), complaints.childs.get()}) {
    socket.childs.close();
    if (!awaitAnswer()) {
        process.stop();
        std::string said;
        complaints.ours.drainInto(said, 1 << 12);
        throw std::runtime_error("bubblewrap cannot run here: " + said.substr(0, said.find('\n')));
    }
    const std::vector<pid_t> inside = childrenOf(process.root());
    init = inside.size() == 1 ? inside.front() : process.root();
}

void SandboxInstance::start(const Program& program, std::size_t memoryMebibytes,
                            StandardStreams streams) {
    // The run gets the cores of the calling thread, as a child of its own would.
    if (cpu_set_t cores{}; sched_getaffinity(0, sizeof cores, &cores) == 0) {
        sched_setaffinity(init, sizeof cores, &cores);
    }
    const int error = sendRequest(descriptor(), program, memoryMebibytes, streams)
                          ? awaitAnswer().value_or(EPIPE)
                          : errno;
    if (error != 0) {
        throw StartError(error, program);
    }
}

std::optional<Exit> SandboxInstance::finish() {
    Exit exit;
    if (recv(descriptor(), &exit, sizeof exit, MSG_DONTWAIT) == sizeof exit) {
        return exit;
    }
    send(descriptor(), "", 1, MSG_NOSIGNAL);
    return recv(descriptor(), &exit, sizeof exit, 0) == sizeof exit ? std::optional(exit)
                                                                    : std::nullopt;
}

std::vector<LeftFile> SandboxInstance::receiveFiles(std::size_t count) const {
    std::vector<LeftFile> files;
    while (files.size() < count) {
        files.push_back(receiveFile(descriptor()));
    }
    return files;
}

std::optional<int> SandboxInstance::awaitAnswer() const {
    std::array<pollfd, 2> wanted{
        {{descriptor(), POLLIN, 0}, {process.exitDescriptor(), POLLIN, 0}}};
    while (wanted[0].revents == 0 && wanted[1].revents == 0) {
        supervisor.wait(wanted, std::chrono::hours(1));
    }
    int value = 0;
    return recv(descriptor(), &value, sizeof value, MSG_DONTWAIT) == sizeof value
               ? std::optional(value)
               : std::nullopt;
}

std::unique_ptr<SandboxInstance> Sandbox::borrow() {
    if (const std::scoped_lock lock(mutex); !idle.empty()) {
        std::unique_ptr<SandboxInstance> link = std::move(idle.back());
        idle.pop_back();
        return link;
    }
    return std::make_unique<SandboxInstance>(supervisor, bubblewrap);
}

void Sandbox::giveBack(std::unique_ptr<SandboxInstance> link) {
    const std::scoped_lock lock(mutex);
    idle.push_back(std::move(link));
}

} // namespace ttt
