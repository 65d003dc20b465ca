#include "process/child.hpp"

#include "io/file.hpp"
#include "process/spawn.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace ttt {
namespace {

bool mentionsMemory(std::string_view diagnostics) {
    constexpr std::string_view SIGNS[] = {
        "std::bad_alloc",  "MemoryError",     "out of memory",    "Out of memory",
        "cannot allocate", "Cannot allocate", "memory exhausted", "memory allocation of"};
    return std::ranges::any_of(SIGNS, [&](std::string_view sign) {
        return diagnostics.find(sign) != std::string_view::npos;
    });
}

/// The kernel starts a child's peak at its parent's, so one that is no higher says nothing.
double peakMebibytes(const rusage& child) {
    rusage parent{};
    getrusage(RUSAGE_SELF, &parent);
    return child.ru_maxrss > parent.ru_maxrss ? static_cast<double>(child.ru_maxrss) / 1024 : 0;
}

const std::string& filled(const ScratchFolder& folder, const Program& program) {
    for (const std::string& data : program.dataFolders) {
        copyContents(data, folder.path());
    }
    return folder.path();
}

} // namespace

Child::Child(const Supervisor& supervisor, const Program& program, const Limits& limits,
             StandardStreams streams)
    : folder(supervisor), wrapped(program.wrapped), memoryLimit(limits.memoryMebibytes),
      pid(spawn(program, limits, streams, filled(folder, program))),
      exitNotice(static_cast<int>(syscall(SYS_pidfd_open, pid, 0))) {}

bool Child::hasEnded() const {
    // Left unreaped, so that its number still names its group when we kill that.
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

void Child::stop() {
    if (pid < 0) {
        return;
    }
    kill(-pid, SIGKILL);
    wait4(pid, &status, 0, &usage);
    while (waitpid(-pid, nullptr, 0) > 0) {
    }
    pid = -1;
}

Ending Child::ending(std::string_view diagnostics) const {
    constexpr int SIGNAL_BASE = 128;
    Ending result{Ending::Kind::Exited, WEXITSTATUS(status)};
    if (WIFSIGNALED(status)) {
        result = {Ending::Kind::Crashed, WTERMSIG(status)};
    } else if (wrapped && result.code > SIGNAL_BASE && result.code <= SIGNAL_BASE + SIGSYS) {
        result = {Ending::Kind::Crashed, result.code - SIGNAL_BASE};
    }
    if (memoryLimit == 0 || result.code == 0) {
        return result;
    }
    // The kernel only refuses an allocation; that it did has to be inferred. A container that
    // doubles fails at under half of the limit.
    const double used = peakMebibytes(usage);
    const bool nearLimit =
        used >= static_cast<double>(memoryLimit) * (result.exited() ? 0.9 : 0.45);
    if (nearLimit || mentionsMemory(diagnostics)) {
        result.kind = Ending::Kind::OutOfMemory;
    }
    return result;
}

} // namespace ttt
