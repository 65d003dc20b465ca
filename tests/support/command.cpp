#include "command.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

int orThrow(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

std::array<int, 2> makePipe() {
    std::array<int, 2> ends{};
    orThrow(pipe2(ends.data(), O_CLOEXEC));
    return ends;
}

bool drain(int descriptor, std::string& text) {
    std::array<char, 65536> buffer{};
    for (pollfd wanted{descriptor, POLLIN, 0}; poll(&wanted, 1, 0) > 0;) {
        const ssize_t count = read(descriptor, buffer.data(), buffer.size());
        if (count <= 0) {
            return false;
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
        if (text.size() > 1 << 28) {
            throw std::runtime_error("a command floods its output");
        }
    }
    return true;
}

Command::Command(const std::string& script, std::array<int, 3> streams) : pid(orThrow(fork())) {
    if (pid != 0) {
        return;
    }
    setsid();
    dup2(streams[0], STDIN_FILENO);
    dup2(streams[1], STDOUT_FILENO);
    dup2(streams[2], STDERR_FILENO);
    std::signal(SIGPIPE, SIG_DFL);
    setenv("TERM", "dumb", 1);
    execlp("bash", "bash", "-o", "pipefail", "-c", script.c_str(), nullptr);
    _exit(127);
}

Command::~Command() {
    kill(-pid, SIGKILL);
    waitpid(pid, nullptr, 0);
}

std::optional<int> Command::status() const {
    // It is left unreaped, so that its number still names its group.
    siginfo_t info{};
    orThrow(waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT));
    if (info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
}
