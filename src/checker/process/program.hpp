// What to run, within which limits, and how it ended.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

class Sandbox;

struct User {
    uid_t id;
    gid_t group;
};

struct Program {
    /// The first is the executable's absolute path.
    std::vector<std::string> words;

    /// Folders whose contents are copied into the scratch folder of each run.
    std::vector<std::string> dataFolders;

    std::vector<std::string> environment; ///< Settings `NAME=VALUE`, on top of ours.
    std::string workingFolder;            ///< If empty, the scratch folder.
    std::optional<User> user;             ///< Who it runs as, if not as we do.
    std::shared_ptr<Sandbox> sandbox;     ///< The sandbox that it runs in, if any.

    std::vector<std::string> keptFiles; ///< To be read from its scratch folder when it has ended.
    std::string calledAs; ///< The name that it sees for itself, if not its first word.

    /// A folder of the program's own files. Each run gets those that neither a data folder nor
    /// `keptFiles` names.
    std::string ownFiles;

    /// Its sleeps return at once, and its addresses are not randomised. So its runs are quick, and
    /// a bug such as a read past an array shows in the same way each time.
    bool repeatable = false;

    /// It is not killed when the thread that started it ends, so it must notice our end itself.
    bool resident = false;

    bool readsFixedClock = false; ///< Its source asks for the time, and we have fixed that.
    bool mayBeLauncher = false;   ///< It may report another program's crash as its own exit status.

    /// Files of our working folder that a run is meant to go without: answers, and its own source.
    std::vector<std::string> withheldFiles;

    Program with(const std::vector<std::string>& arguments) const {
        Program longer = *this;
        longer.words.insert(longer.words.end(), arguments.begin(), arguments.end());
        return longer;
    }
};

/// What a run left under one of the names in `keptFiles`.
struct KeptFile {
    std::optional<std::string> bytes; ///< None if it left no plain file.
    std::string nearMiss;             ///< Then, a file whose name differs only in letter case.
};

using LeftFiles = std::map<std::string, KeptFile>;

struct Limits {
    std::chrono::duration<double> time{5};
    std::size_t outputBytes = 1 << 20;
    std::size_t memoryMebibytes = 1024; ///< 0 is no limit.

    /// In lock-step, the time and the output are counted afresh for each reply.
    bool perReply = false;
};

struct Ending {
    enum class Kind { Exited, Crashed, OutOfMemory, TimedOut, Flooded, FloodedStderr };

    Kind kind = Kind::Exited;
    int code = 0; ///< The exit status or the signal.

    bool stillPrinting = false; ///< When it timed out.
    bool wasExit = false; ///< It is taken to have run out of memory, but `code` is an exit status.
    bool wasRefused = false; ///< There are signs that it met a limit of the host's, or a full disk.
    bool relaysCrash = false;    ///< The exit status is one by which a shell reports a crash.
    bool needsAllMemory = false; ///< It has a sanitizer, which cannot start under any memory limit.

    bool timedOut() const { return kind == Kind::TimedOut; }
    bool mayBeOurDoing() const { return kind == Kind::OutOfMemory || stillPrinting || wasRefused; }
    bool exited() const { return kind == Kind::Exited; }
    bool flooded() const { return kind == Kind::Flooded || kind == Kind::FloodedStderr; }
};

/// Where `name` is, by the rules of a shell, with `searchPath` as PATH.
std::optional<std::string> findExecutable(const std::string& name, std::string_view searchPath);

/// Links are kept: a virtual environment's interpreter finds itself by the link's place.
std::string madeAbsolute(const std::string& path);

/// For a tool of the teacher's, which runs in a scratch folder and may reach any file that it
/// names.
std::vector<std::string> withAbsolutePaths(std::vector<std::string> words);

/// Finds the executable, and leaves the arguments as they are. Throws if there is none.
Program resolveProgram(std::vector<std::string> words);

/// Lets anyone run a file that we have just written, and waits until they can: a child that another
/// thread started as we wrote holds it open for writing until its own exec.
void makeExecutable(const std::string& path);

/// Throws if there is no such user, or we are not root.
User findUser(const std::string& name);

/// Only root can ask.
bool canRead(const User& user, const std::string& path);

/// Our own executable.
Program thisProgram();

} // namespace ttt
