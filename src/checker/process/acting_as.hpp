// Looking into /proc as the user that a program runs as.
//
// The kernel shows which system call a process is in only to its own user, or to a holder of
// CAP_SYS_PTRACE. Root in a container usually lacks that, but it may still become the other user.
// Test: root_sees_another_user_wait_without_the_right_to_trace.
#pragma once

#include "process/program.hpp"

#include <optional>

namespace ttt {

/// Who we must act as to see what the program is doing. None if we can see it as we are.
std::optional<User> userToWatchAs(const Program& program);

/// While it lives, the calling thread has the effective ids of `user`, if there is one. Its real
/// and saved ids stay root's, so that user's programs can neither signal nor trace it.
class ActingAs {
public:
    explicit ActingAs(const std::optional<User>& user);
    ~ActingAs();
    ActingAs(const ActingAs&) = delete;
    ActingAs& operator=(const ActingAs&) = delete;

private:
    std::optional<User> before;
};

} // namespace ttt
