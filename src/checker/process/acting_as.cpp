#include "process/acting_as.hpp"

#include "process/sandbox/sandbox.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ttt {
namespace {

/// By bare system calls: the library's would change our other threads too. setfsuid is not enough,
/// because the kernel lets us into a sandbox's user namespace by our effective id.
void setEffectiveIds(const User& user) {
    constexpr long UNCHANGED = -1;
    syscall(SYS_setresgid, UNCHANGED, user.group, UNCHANGED);
    syscall(SYS_setresuid, UNCHANGED, user.id, UNCHANGED);
}

} // namespace

std::optional<User> userToWatchAs(const Program& program) {
    if (prctl(PR_CAPBSET_READ, CAP_SYS_PTRACE, 0, 0, 0) == 1) {
        return std::nullopt;
    }
    return program.sandbox ? program.sandbox->guest() : program.user;
}

ActingAs::ActingAs(const std::optional<User>& user) {
    if (user) {
        before = User{geteuid(), getegid()};
        setEffectiveIds(*user);
    }
}

ActingAs::~ActingAs() {
    if (before) {
        setEffectiveIds(*before);
    }
}

} // namespace ttt
