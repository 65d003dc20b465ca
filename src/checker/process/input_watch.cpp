#include "process/input_watch.hpp"

#include "process/acting_as.hpp"
#include "process/proc.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace ttt {
namespace {

enum class Call { Unknown, Running, Read, Epoll, Poll, Sleep, Other };

struct Blocked {
    Call call = Call::Unknown;
    unsigned long descriptor = 0;
};

Call classify(long number) {
    switch (number) {
    case SYS_read:
    case SYS_readv:
    case SYS_splice:
        return Call::Read;
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
        return Call::Epoll;
#ifdef SYS_poll
    case SYS_poll:
    case SYS_select:
#endif
    case SYS_ppoll:
    case SYS_pselect6:
        return Call::Poll;
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
        return Call::Sleep;
    default:
        return Call::Other;
    }
}

/// The file holds `running`, or the call's number and its arguments.
Blocked readSyscallFile(const Descriptor& file) {
    std::array<char, 64> text{};
    if (!file.isOpen() || pread(file.get(), text.data(), text.size() - 1, 0) <= 0) {
        return {};
    }
    if (text[0] == 'r') {
        return {Call::Running};
    }
    char* rest = nullptr;
    const Call call = classify(std::strtol(text.data(), &rest, 10));
    return {call, std::strtoul(rest, nullptr, 16)};
}

} // namespace

InputWatch::InputWatch(const Program& program, pid_t rootProcess, int terminal,
                       bool useSyscallFiles)
    : root(rootProcess), watchesAs(userToWatchAs(program)), syscallFiles(useSyscallFiles) {
    struct stat facts {};
    checked(fstat(terminal, &facts), "cannot examine a terminal");
    device = facts.st_rdev;
}

bool InputWatch::sameReaderIsReading() const {
    const ActingAs watcher(watchesAs); // The kernel checks each read, and not only the opening.
    const Blocked blocked = readSyscallFile(readerFile);
    return blocked.call == Call::Read && blocked.descriptor == readerDescriptor;
}

Activity InputWatch::survey() {
    const ActingAs watcher(watchesAs);
    bool busy = false;
    bool inEventLoop = false;
    bool mayBeWaiting = false;
    std::vector<pid_t> processes = {root};
    for (std::size_t next = 0; next < processes.size(); ++next) {
        const std::vector<pid_t> children = childrenOf(processes[next]);
        for (const std::string& thread : threadsOf(processes[next])) {
            Descriptor file(syscallFiles ? open((thread + "/syscall").c_str(), O_RDONLY | O_CLOEXEC)
                                         : -1);
            const auto [call, descriptor] = readSyscallFile(file);
            if (call == Call::Read && isTerminal(thread, descriptor)) {
                readerFile = std::move(file);
                readerDescriptor = descriptor;
                return Activity::Reading;
            }
            busy = busy || call == Call::Running || call == Call::Sleep ||
                   std::string_view("RD").find(stateOf(thread)) != std::string_view::npos;
            inEventLoop |= call == Call::Epoll && epollHoldsTerminal(thread, descriptor);
            // A process with children is taken to be a wrapper that waits for them.
            mayBeWaiting |= children.empty() && (call == Call::Poll || call == Call::Unknown);
        }
        processes.insert(processes.end(), children.begin(), children.end());
    }
    if (busy) {
        return Activity::Busy;
    }
    if (inEventLoop) {
        return Activity::Reading;
    }
    return mayBeWaiting ? Activity::Idle : Activity::Busy;
}

bool InputWatch::isTerminal(const std::string& thread, unsigned long descriptor) const {
    struct stat facts {};
    if (stat((thread + "/fd/" + std::to_string(descriptor)).c_str(), &facts) != 0) {
        return descriptor == STDIN_FILENO && errno == EACCES;
    }
    return S_ISCHR(facts.st_mode) && facts.st_rdev == device;
}

bool InputWatch::epollHoldsTerminal(const std::string& thread, unsigned long descriptor) const {
    constexpr std::string_view TARGET = "tfd:";
    const std::string targets = readProcFile(thread + "/fdinfo/" + std::to_string(descriptor));
    for (auto at = targets.find(TARGET); at != std::string::npos;
         at = targets.find(TARGET, at + 1)) {
        if (isTerminal(thread, std::strtoul(&targets[at + TARGET.size()], nullptr, 10))) {
            return true;
        }
    }
    return false;
}

} // namespace ttt
