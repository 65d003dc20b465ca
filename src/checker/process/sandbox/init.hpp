// The first process in a sandbox. It starts one run after another on request, and clears up after
// each, so that bubblewrap need not be started for every run. The kernel lets no run signal or
// trace it, and no run inherits its socket.
#pragma once

#include "process/descriptor.hpp"
#include "process/left_files.hpp"
#include "process/spawn.hpp"

namespace ttt {

/// The argument with which `grade` becomes a sandbox's first process. Its stdin is the socket.
constexpr std::string_view SANDBOX_INIT_ARGUMENT = "--sandbox-init";

/// All that a run can write to. They are emptied after it.
constexpr const char* WRITABLE_FOLDERS[] = {"/tmp", "/dev/shm"};

/// Says 0 when ready. Answers each request with an errno and then, if that was 0, with an Exit
/// and a message for each kept file.
/// A message of one byte ends a run early. Returns only if this is not a sandbox's first process.
void serveAsSandboxInit();

/// False, with errno set, if it could not be sent.
bool sendRequest(int socket, const Program& program, std::size_t memoryMebibytes,
                 StandardStreams streams);

LeftFile receiveFile(int socket);

} // namespace ttt
