// Where others' code is unpacked, built and run: in the sandbox, or as another user, or as we are.
#pragma once

#include "process/run_folder.hpp"
#include "process/sandbox/bubblewrap.hpp"
#include "result/problem.hpp"

#include <map>

namespace ttt {

using Words = std::vector<std::string>;

/// How compilers and other tools are found and run. A test can put fakes here.
struct Toolbox {
    std::function<Program(const Words&)> find; ///< Throws if there is no such tool.
    std::function<Run(const Program&)> run;
};

struct HostOptions {
    bool sandboxed = false;
    std::optional<User> user;
    Words dataFolders;    ///< The teacher's, for every run.
    Words compileCommand; ///< Replaces g++ and its flags, unless it is empty.
    std::string starter;  ///< A folder of the teacher's files, for every hand-in.
};

struct Host {
    /// Throws if the sandbox cannot be had.
    Host(const Supervisor& owner, HostOptions chosen);

    const Supervisor& supervisor;
    HostOptions options;
    std::optional<Bubblewrap> bubblewrap;
    Toolbox tools;

    mutable std::mutex asking;
    mutable std::map<Words, std::string> answers;
};

/// A scratch folder for one hand-in, with `sources` and `out` in it. Tools can write only to `out`.
class BuildFolder {
public:
    explicit BuildFolder(const Host& owner);

    const HostOptions& options() const { return host.options; }

    /// The path of something in the build folder, for us and for the programs that we start.
    std::string path(const std::string& name) const { return scratch.path() + '/' + name; }
    std::string seen(const std::string& name) const;

    void write(const std::string& name, std::string_view bytes) const;

    /// Finds a tool, and lets the sandbox see it. Throws a FatalProblem that names the package.
    Words need(const Words& command, std::string_view package);

    /// Runs a tool in `sources`, with a minute, 2 GiB of memory and files of up to 512 MiB.
    Run run(const Words& command);

    /// The first line that a tool prints, such as its version. Each is asked once for a class.
    std::string answerOf(const Words& command);

    /// Makes a program in the build folder ready to be run many times, with the files in `data`, if
    /// that is in the build folder, and the teacher's.
    Program launchable(Program program, const std::string& data);

    /// The same for a program from elsewhere.
    Program adopt(Program program, const NamedPaths& named);

    /// A tool's message without our paths, which differ from run to run, and cut to a readable
    /// size.
    std::string tidied(std::string_view diagnostics) const;

private:
    const Host& host;
    ScratchFolder scratch;
    std::vector<Share> shares;
    std::shared_ptr<Sandbox> toolSandbox;
};

} // namespace ttt
