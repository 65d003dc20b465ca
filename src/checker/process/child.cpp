#include "process/child.hpp"

#include "base/text.hpp"
#include "process/host_limits.hpp"
#include "process/left_files.hpp"
#include "process/sandbox/sandbox.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cassert>

namespace ttt {
namespace {

/// Another user can open /dev/stdin and /dev/stdout only if the streams behind them are theirs.
void handOver(StandardStreams streams, const std::optional<User>& user) {
    for (const int stream : {streams.in, streams.out, streams.err}) {
        if (user && fchown(stream, user->id, user->group) != 0) {
            return; // No harm is done, since few programs open those names.
        }
    }
}

bool wasRefused(const Ending& ending, std::string_view diagnostics, std::size_t memoryLimit) {
    if (ending.kind == Ending::Kind::Crashed) {
        // A refused allocation shows only in the crash that follows it.
        return isOneOf(ending.code, std::array{SIGXFSZ, SIGXCPU, SIGKILL}) ||
               hostGivesLessMemoryThan(memoryLimit) || mentionsOtherLimit(diagnostics);
    }
    return mentionsOtherLimit(diagnostics);
}

} // namespace

Child::Child(const Supervisor& owner, const Program& program, const Limits& limits,
             StandardStreams streams)
    : supervisor(owner), memoryLimit(limits.memoryMebibytes), mayBeLauncher(program.mayBeLauncher),
      sandbox(program.sandbox), keptNames(program.keptFiles) {
    handOver(streams, sandbox ? sandbox->guest() : program.user);
    if (sandbox) {
        instance = sandbox->borrow();
        instance->start(program, memoryLimit, streams);
        pid = instance->id();
        return;
    }
    if (program.user) {
        supervisor.admit(program.user->group);
    }
    const std::string& scratch = folder.emplace(supervisor).path();
    pid = supervisor.adopt([&] { return spawn(program, memoryLimit, streams, scratch); });
    exitNotice = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
}

Child::~Child() {
    stop();
}

int Child::exitDescriptor() const {
    return instance ? instance->descriptor() : exitNotice.get();
}

bool Child::hasEnded() const {
    pollfd notice{exitDescriptor(), POLLIN, 0};
    return notice.fd < 0 ? hasExited(pid) : poll(&notice, 1, 0) > 0;
}

void Child::stop() {
    if (pid < 0) {
        return;
    }
    if (!instance) {
        exit = killAndReap(pid);
        supervisor.release(pid);
        for (const std::string& name : keptNames) {
            kept.push_back(findLeftFile(folder->path(), name));
        }
    } else if (exit = instance->finish(); exit) {
        kept = instance->receiveFiles(keptNames.size());
        sandbox->giveBack(std::move(instance));
    }
    pid = -1;
}

LeftFiles Child::leftFiles(std::size_t limit) {
    assert(pid < 0);
    LeftFiles files;
    for (std::size_t index = 0; index < kept.size(); ++index) {
        files[keptNames[index]] = {readLeftFile(kept[index].file, limit), kept[index].nearMiss};
    }
    return files;
}

Ending Child::ending(std::string_view diagnostics) const {
    if (!exit) {
        throw std::runtime_error("the sandbox broke down; run again");
    }
    Ending result{Ending::Kind::Exited, WEXITSTATUS(exit->status)};
    if (WIFSIGNALED(exit->status)) {
        result = {Ending::Kind::Crashed, WTERMSIG(exit->status)};
    }
    // A shell gives 126 or 127 if it cannot start a program, and 128 more than a fatal signal.
    result.relaysCrash = mayBeLauncher && result.exited() && result.code >= 126 &&
                         result.code != 128 && result.code <= 128 + SIGSYS;
    result.wasRefused = wasRefused(result, diagnostics, memoryLimit) ||
                        (!keptNames.empty() && folder && isDiskFull(folder->path()));
    if (memoryLimit == 0 || result.code == 0) {
        return result;
    }
    // Nothing tells us that the kernel has refused an allocation, so we infer it from the peak. A
    // std::vector that doubles its size crashes while it uses less than half of the limit.
    const bool nearLimit =
        exit->peakMebibytes >= static_cast<double>(memoryLimit) * (result.exited() ? 0.9 : 0.45);
    result.needsAllMemory = mentionsShadowMemory(diagnostics);
    if (nearLimit || result.needsAllMemory || mentionsMemory(diagnostics)) {
        result.wasExit = result.exited();
        result.kind = Ending::Kind::OutOfMemory;
    }
    return result;
}

} // namespace ttt
