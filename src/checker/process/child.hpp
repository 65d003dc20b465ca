// One run of a program, with a scratch folder of its own. Nothing in it outlives the object.
#pragma once

#include "process/left_files.hpp"
#include "process/spawn.hpp"
#include "process/supervisor.hpp"

namespace ttt {

class SandboxInstance;

class Child {
public:
    /// Throws StartError if the program cannot be executed.
    Child(const Supervisor& owner, const Program& program, const Limits& limits,
          StandardStreams streams);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// The program and all that it starts are this process or below it.
    pid_t root() const { return pid; }

    /// Readable once the child has ended; -1 on a kernel without pidfd.
    int exitDescriptor() const;

    bool hasEnded() const;

    /// Kills and reaps the child and all that it started.
    void stop();

    /// After stop. `diagnostics` is what the child last said, which may show that memory ran out.
    /// Throws if the sandbox broke down.
    Ending ending(std::string_view diagnostics) const;

    /// After stop, and once. Each is read up to just past `limit` bytes.
    LeftFiles leftFiles(std::size_t limit);

private:
    const Supervisor& supervisor;
    std::size_t memoryLimit;
    bool mayBeLauncher;
    std::optional<ScratchFolder> folder;
    std::shared_ptr<Sandbox> sandbox;
    std::unique_ptr<SandboxInstance> instance;
    pid_t pid = -1;
    Descriptor exitNotice;
    std::optional<Exit> exit;
    std::vector<std::string> keptNames;
    std::vector<LeftFile> kept;
};

} // namespace ttt
