#include "process/spawn.hpp"

#include "io/text.hpp"
#include "process/descriptor.hpp"
#include "process/host_limits.hpp"
#include "process/run_folder.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <filesystem>

namespace ttt {
namespace {

/// These describe our folder and our window. Python, for one, wraps its help text at COLUMNS.
constexpr std::string_view NOT_INHERITED[] = {"PWD=", "COLUMNS=", "LINES="};

/// All that the child needs, made beforehand: it shares our memory, so it must not allocate.
struct Plan {
    const Program& program;
    std::vector<char*> words;
    std::vector<char*> environment;
    StandardStreams streams;
    const char* folder;
    rlim_t memoryBytes;
    volatile int error = 0;
};

/// Makes the sleeping system calls return at once, whatever language calls them.
void skipSleeps() {
    sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_nanosleep, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clock_nanosleep, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 0),
    };
    const sock_fprog filter{static_cast<unsigned short>(std::size(rules)), rules};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

void lowerLimit(int resource, rlim_t value) {
    const rlim_t lower = withinHostLimit(resource, value);
    const rlimit limit{lower, lower};
    setrlimit(resource, &limit);
}

/// By bare system calls: the library's would try to change our parent's threads too.
bool becomeUser(const std::optional<User>& user) {
    return !user || (syscall(SYS_setgroups, 0, nullptr) == 0 &&
                     syscall(SYS_setresgid, user->group, user->group, user->group) == 0 &&
                     syscall(SYS_setresuid, user->id, user->id, user->id) == 0);
}

[[noreturn]] void becomeProgram(Plan& plan) {
    setsid();
    lowerLimit(RLIMIT_CORE, 0);
    if (plan.memoryBytes != 0) {
        lowerLimit(RLIMIT_DATA, plan.memoryBytes); // RLIMIT_AS would kill Java and Node.
    }
    if (plan.program.repeatable) {
        personality(ADDR_NO_RANDOMIZE);
        skipSleeps();
    }
    if (dup2(plan.streams.in, STDIN_FILENO) >= 0 && dup2(plan.streams.out, STDOUT_FILENO) >= 0 &&
        dup2(plan.streams.err, STDERR_FILENO) >= 0 && chdir(plan.folder) == 0 &&
        becomeUser(plan.program.user)) {
        syscall(SYS_close_range, STDERR_FILENO + 1, ~0U,
                0); // What we inherited is not the child's.
        prctl(PR_SET_PDEATHSIG, plan.program.resident ? 0 : SIGKILL);
        prctl(PR_SET_CHILD_SUBREAPER, 1); // So its orphans become ours only when it has ended.
        signal(SIGPIPE, SIG_DFL);
        signal(SIGXFSZ, SIG_DFL);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execve(plan.program.words.front().c_str(), plan.words.data(), plan.environment.data());
    }
    plan.error = errno;
    _exit(127);
}

/// fork would copy our page tables, and posix_spawn cannot set limits before exec.
[[gnu::noinline]] pid_t start(Plan& plan) {
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
    const pid_t pid = vfork();
    if (pid == 0) {
        becomeProgram(plan);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
    return pid;
}

} // namespace

pid_t spawn(const Program& program, std::size_t memoryMebibytes, StandardStreams streams,
            const std::string& scratch) {
    furnish(scratch, program);
    const std::string& folder = program.workingFolder.empty() ? scratch : program.workingFolder;
    Plan plan{program, {}, {}, streams, folder.c_str(), memoryMebibytes << 20};
    for (const std::string& word : program.words) {
        plan.words.push_back(const_cast<char*>(word.c_str()));
    }
    if (!program.calledAs.empty()) {
        plan.words.front() = const_cast<char*>(program.calledAs.c_str());
    }
    plan.words.push_back(nullptr);

    std::vector<std::string> own = program.environment;
    own.emplace_back("TERM=dumb");
    if (program.user) {
        own.push_back("HOME=" + scratch);
    }
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view setting = *variable;
        const std::string_view name = setting.substr(0, setting.find('=') + 1);
        if (!isOneOf(name, NOT_INHERITED) &&
            std::ranges::none_of(own, [&](auto& ours) { return ours.starts_with(name); })) {
            plan.environment.push_back(*variable);
        }
    }
    for (std::string& setting : own) {
        plan.environment.push_back(setting.data());
    }
    plan.environment.push_back(nullptr);

    const pid_t pid = checked(start(plan), "cannot make a process");
    if (plan.error != 0) {
        waitpid(pid, nullptr, 0);
        throw StartError(plan.error, program);
    }
    return pid;
}

bool hasExited(pid_t child) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

Exit killAndReap(pid_t child) {
    Exit exit;
    rusage its{};
    rusage ours{};
    kill(-child, SIGKILL);
    wait4(child, &exit.status, 0, &its);
    while (waitpid(-child, nullptr, 0) > 0) {
    }
    // A child's peak memory starts out as its parent's. So a peak that is no higher than ours is
    // only our own, and the child's is unknown.
    getrusage(RUSAGE_SELF, &ours);
    exit.peakMebibytes =
        its.ru_maxrss > ours.ru_maxrss ? static_cast<double>(its.ru_maxrss) / 1024 : 0;
    return exit;
}

} // namespace ttt
