#include "process/program.hpp"

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "process/descriptor.hpp"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <sstream>

namespace ttt {
namespace {

namespace fs = std::filesystem;

bool isExecutableFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::string whyNotExecutable(const std::string& name) {
    if (access(name.c_str(), F_OK) != 0) {
        return "no such program";
    }
    if (!isExecutableFile(name)) {
        return "it is not an executable file";
    }
    return "it is not on PATH; write ./" + name;
}

} // namespace

std::string madeAbsolute(const std::string& path) {
    const fs::path plain = fs::absolute(path).lexically_normal();
    std::error_code ignored;
    return fs::equivalent(path, plain, ignored) ? plain : fs::absolute(path);
}

std::optional<std::string> findExecutable(const std::string& name, std::string_view searchPath) {
    if (name.find('/') != std::string::npos) {
        return isExecutableFile(name) ? std::optional(madeAbsolute(name)) : std::nullopt;
    }
    std::istringstream folders{std::string(searchPath)};
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (const fs::path candidate = fs::path(folder) / name; isExecutableFile(candidate)) {
            return madeAbsolute(candidate);
        }
    }
    return std::nullopt;
}

std::vector<std::string> withAbsolutePaths(std::vector<std::string> words) {
    for (std::string& word : words) {
        if (access(word.c_str(), F_OK) == 0) {
            word = madeAbsolute(word);
        }
    }
    return words;
}

Program resolveProgram(std::vector<std::string> words) {
    const char* searchPath = std::getenv("PATH");
    const auto executable =
        findExecutable(words.front(), searchPath != nullptr ? searchPath : "/usr/bin:/bin");
    if (!executable) {
        throw std::runtime_error("cannot start " + words.front() + ": " +
                                 whyNotExecutable(words.front()));
    }
    words.front() = *executable;
    constexpr const char* SMALL_START = "-XX:InitialRAMPercentage=0.01";
    if (executable->ends_with("/java") && (words.size() == 1 || words[1] != SMALL_START)) {
        // Java takes a 64th of the host's memory at once, which on a large host is past our limit.
        words.insert(words.begin() + 1, SMALL_START);
    }
    return {std::move(words)};
}

void makeExecutable(const std::string& path) {
    fs::permissions(path, static_cast<fs::perms>(0555));
    // A read lease is refused for as long as anyone can write.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    for (int tries = 0;
         tries < 5000 && fcntl(file.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN; ++tries) {
        usleep(1000);
    }
    fcntl(file.get(), F_SETLEASE, F_UNLCK);
}

User findUser(const std::string& name) {
    // getpwnam needs shared libraries, which a static program cannot count on.
    const File users = openForReading("/etc/passwd");
    while (const passwd* entry = fgetpwent(users.get())) {
        if (entry->pw_name != name && std::to_string(entry->pw_uid) != name) {
            continue;
        }
        if (geteuid() != 0) {
            throw std::runtime_error("only root can run programs as another user");
        }
        return {entry->pw_uid, entry->pw_gid};
    }
    throw std::runtime_error("there is no user " + inQuotes(name) + " in /etc/passwd");
}

bool canRead(const User& user, const std::string& path) {
    const pid_t child = checked(fork(), "cannot make a process");
    if (child == 0) {
        const bool isUser =
            setgroups(0, nullptr) == 0 && setgid(user.group) == 0 && setuid(user.id) == 0;
        _exit(isUser && access(path.c_str(), R_OK) != 0 ? 1 : 0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status == 0;
}

Program thisProgram() {
    return {.words = {fs::read_symlink("/proc/self/exe")}, .calledAs = "tictactoe"};
}

} // namespace ttt
