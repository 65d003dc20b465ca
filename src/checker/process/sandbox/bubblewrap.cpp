#include "process/sandbox/bubblewrap.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "process/host_limits.hpp"
#include "process/sandbox/init.hpp"
#include "process/sandbox/sandbox.hpp"

#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <thread>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
constexpr User NOBODY{65534, 65534};
constexpr const char* USER_NAME = "student";
constexpr const char* SYSTEM_FOLDERS[] = {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
constexpr std::string_view SYSTEM_SETTINGS[] = {"alternatives", "ld.so.cache", "java"};

void append(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

Words systemMounts() {
    Words mounts;
    for (const char* folder : SYSTEM_FOLDERS) {
        if (fs::is_symlink(folder)) {
            append(mounts, {"--symlink", fs::read_symlink(folder), folder});
        } else if (fs::exists(folder)) {
            append(mounts, {"--ro-bind", folder, folder});
        }
    }
    append(mounts, {"--dir", "/etc"});
    for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
        const std::string name = entry.path().filename();
        if (std::ranges::any_of(SYSTEM_SETTINGS,
                                [&](auto start) { return name.starts_with(start); })) {
            append(mounts, {"--ro-bind-try", entry.path(), entry.path()});
        }
    }
    return mounts;
}

bool isWithin(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool isInSystemFolder(const fs::path& path) {
    return std::ranges::any_of(SYSTEM_FOLDERS,
                               [&](const char* folder) { return isWithin(path, folder); });
}

/// True for /opt/jdk/bin/java, beside which is /opt/jdk/lib. False for a stand-in that only picks a
/// tool, such as ~/.pyenv/shims/python3 or /usr/lib/ccache/g++.
bool isInBinBesideLib(const fs::path& executable) {
    const fs::path folder = executable.parent_path();
    std::error_code unreadable;
    return folder.filename() == "bin" && fs::is_directory(folder.parent_path() / "lib", unreadable);
}

/// The folder that a sandbox must be given for a tool, such as /opt/jdk for /opt/jdk/bin/java. It
/// is never the home folder, which a sandbox must not see.
std::optional<fs::path> installationOf(const fs::path& executable) {
    const fs::path prefix = executable.parent_path().parent_path();
    const char* home = std::getenv("HOME");
    const bool personal = home != nullptr && isWithin(fs::path(home) / ".local", prefix);
    if (!isInBinBesideLib(executable) || personal || prefix == "/" || isInSystemFolder(prefix)) {
        return std::nullopt;
    }
    return prefix;
}

/// Either its installation can be given to a sandbox, or every sandbox sees it, as with a JDK in
/// /usr/lib/jvm.
bool worksInSandbox(const fs::path& executable) {
    return installationOf(executable).has_value() ||
           (isInSystemFolder(executable) && isInBinBesideLib(executable));
}

/// The shared libraries that we are running with, the loader among them.
struct Libraries {
    std::vector<fs::path> files;
    fs::path loader;
};

Libraries ownLibraries() {
    Libraries libraries;
    const auto add = [](dl_phdr_info* object, std::size_t /*size*/, void* data) {
        auto& found = *static_cast<Libraries*>(data);
        if (contains(object->dlpi_name, "/")) { // The program and the kernel's part have no path.
            found.files.emplace_back(object->dlpi_name);
            if (object->dlpi_addr == getauxval(AT_BASE)) {
                found.loader = object->dlpi_name;
            }
        }
        return 0;
    };
    dl_iterate_phdr(add, &libraries);
    return libraries;
}

/// Copies this program, with those of its libraries that a sandbox would not have, into the folder
/// that a sandbox sees as /init. Returns the command that starts the copy there.
Words stageInit(const fs::path& folder, Words& mounts) {
    const auto stage = [&](const fs::path& file, const std::string& name) {
        fs::copy_file(file, folder / name, fs::copy_options::skip_existing);
        makeExecutable(folder / name);
    };
    std::string program = "/init/tictactoe";
    const std::uintmax_t size = fs::file_size("/proc/self/exe");
    if (withinHostLimit(RLIMIT_FSIZE, size) == size) {
        stage("/proc/self/exe", "tictactoe");
    } else { // The host allows no file as large as the copy would be.
        program = "/tictactoe";
        append(mounts, {"--ro-bind", fs::read_symlink("/proc/self/exe"), program});
    }
    const Libraries libraries = ownLibraries();
    const bool allInSystem = std::ranges::all_of(libraries.files, [](const fs::path& file) {
        return isInSystemFolder(file) && isInSystemFolder(fs::canonical(file));
    });
    if (allInSystem) {
        return {program};
    }
    for (const fs::path& file : libraries.files) {
        stage(file, file.filename());
    }
    // An option, since LD_LIBRARY_PATH would reach the students' programs too.
    return {"/init" / libraries.loader.filename(), "--library-path", "/init", program};
}

/// Some programs look up their own user, and fail if there is none. Inside the sandbox's user
/// namespace that user is `nobody`.
void stageUsers(const fs::path& folder, User user, Words& mounts) {
    std::string users;
    std::string groups;
    for (const User known : {user, NOBODY}) {
        const std::string group = std::to_string(known.group);
        users += USER_NAME + (":x:" + std::to_string(known.id)) + ':' + group + "::/tmp:/bin/sh\n";
        groups += USER_NAME + (":x:" + group) + ":\n";
    }
    for (const auto& [name, text] : {std::pair("passwd", users), std::pair("group", groups)}) {
        writeFile(folder / name, text);
        fs::permissions(folder / name, static_cast<fs::perms>(0444));
        append(mounts, {"--ro-bind", folder / name, fs::path("/etc") / name});
    }
}

std::string cureFor(std::string_view complaint) {
    if (contains(complaint, "RTM_NEW") || contains(complaint, "uid map")) {
        return "AppArmor forbids it, as on Ubuntu 24.04. Give /usr/bin/bwrap a profile with "
               "'userns,', or run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
    }
    if (contains(complaint, "does not support user namespaces")) {
        return "This kernel has no user namespaces. If it is WSL 1, change to WSL 2: wsl "
               "--set-version DISTRO 2";
    }
    if (contains(complaint, "new namespace") || contains(complaint, "mount proc")) {
        return "In Docker and its like, the container is the sandbox: as root, pass --no-sandbox "
               "--user nobody. Elsewhere, allow user namespaces.";
    }
    return "It needs version 0.5 or later, and user namespaces.";
}

} // namespace

Bubblewrap::Bubblewrap(const Supervisor& owner, std::optional<User> user)
    : supervisor(owner), staging(owner), mounts(systemMounts()) {
    constexpr const char* LAST_RESORT = "\nOr pass --no-sandbox to run submissions unconfined.";
    const char* searchPath = std::getenv("PATH");
    executable =
        findExecutable("bwrap", searchPath != nullptr ? searchPath : SYSTEM_PATH).value_or("");
    if (executable.empty()) {
        throw std::runtime_error(
            std::string("the sandbox needs bubblewrap: apt install bubblewrap") + LAST_RESORT);
    }
    // The limit on processes does not bind root, so under root the programs run as a guest. The
    // guest may not be able to read our executable, so it gets a copy.
    guest = geteuid() == 0 ? std::optional(user.value_or(NOBODY)) : std::nullopt;
    fs::permissions(staging.path(), static_cast<fs::perms>(0755));
    init = stageInit(staging.path(), mounts);
    stageUsers(staging.path(), guest.value_or(User{geteuid(), getegid()}), mounts);
    while (true) {
        try {
            sandbox({}, 1)->borrow();
            return;
        } catch (const Interrupted&) {
            throw;
        } catch (const std::runtime_error& error) {
            const std::string complaint = error.what();
            if (sized && (contains(complaint, "--perms") || contains(complaint, "--size"))) {
                sized = false;
            } else if (guest && !leavesRootFirst && !contains(complaint, "bwrap: ")) {
                leavesRootFirst = true; // Inside, root has lost the right to become another user.
            } else {
                throw std::runtime_error(complaint + '\n' + cureFor(complaint) + LAST_RESORT);
            }
        }
    }
}

std::shared_ptr<Sandbox> Bubblewrap::sandbox(const std::vector<Share>& shares,
                                             std::size_t scratchMebibytes) const {
    const std::string scratchBytes = std::to_string(scratchMebibytes << 20);
    Words words = {executable,      "--as-pid-1",    "--unshare-pid", "--unshare-net",
                   "--unshare-ipc", "--unshare-uts", "--clearenv"};
    append(words, {"--setenv", "PATH", SYSTEM_PATH, "--setenv", "HOME", "/tmp"});
    append(words, {"--setenv", "USER", USER_NAME, "--setenv", "LOGNAME", USER_NAME});
    append(words, mounts);
    append(words, {"--proc", "/proc", "--dev", "/dev", "--ro-bind", staging.path(), "/init"});
    for (const char* folder : WRITABLE_FOLDERS) {
        append(words,
               sized ? Words{"--perms", "1777", "--size", scratchBytes} : Words{"--perms", "1777"});
        append(words, {"--tmpfs", folder});
    }
    append(words, {"--chdir", "/tmp"});
    for (const Share& share : shares) {
        append(words, {"--dir", fs::path(share.to).parent_path(),
                       share.writable ? "--bind" : "--ro-bind", share.from, share.to});
    }
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--"});
    if (guest && !leavesRootFirst) {
        // Only inside, where the shares that root alone can reach are mounted already. A user
        // namespace makes the limit on processes this sandbox's own.
        append(words,
               {"setpriv", "--reuid=" + std::to_string(guest->id),
                "--regid=" + std::to_string(guest->group), "--clear-groups", "unshare", "--user"});
    }
    const unsigned processes = 64 + 4 * std::thread::hardware_concurrency(); // Threads count too.
    append(words,
           {"prlimit", "--nproc=" + std::to_string(withinHostLimit(RLIMIT_NPROC, processes)),
            "--fsize=" + std::to_string(withinHostLimit(RLIMIT_FSIZE, scratchMebibytes << 20)),
            "--"});
    append(words, init);
    append(words, {"grade", std::string(SANDBOX_INIT_ARGUMENT)});
    return std::make_shared<Sandbox>(
        supervisor,
        Program{.words = words, .user = leavesRootFirst ? guest : std::nullopt, .resident = true},
        guest);
}

std::string pathInside(const std::string& path) {
    return isWithin(path, "/tmp") ? "/host" + path : path;
}

Program resolveForSandbox(std::vector<std::string> words) {
    const std::string name = words.front();
    Program program = resolveProgram(std::move(words));
    std::string& executable = program.words.front();
    if (worksInSandbox(executable)) {
        return program;
    }
    // A link in ~/bin from python3 to python3.12 is that tool, but one from g++ to ccache is not.
    const fs::path target = fs::canonical(executable);
    if (contains(target.filename().string(), name) && worksInSandbox(target)) {
        executable = target;
    } else {
        executable = findExecutable(name, SYSTEM_PATH).value_or(executable);
    }
    return program;
}

std::vector<Share> sharesFor(const Program& program, const std::string& staging) {
    std::vector<Share> shares;
    const fs::path executable = program.words.front();
    for (const fs::path& path : {executable, fs::canonical(executable)}) {
        if (const auto prefix = installationOf(path)) {
            shares.push_back({*prefix, pathInside(*prefix)});
        }
    }
    for (const std::string& word : program.words) {
        const auto covers = [&](const Share& share) {
            return isWithin(pathInside(word), share.to);
        };
        if (!word.starts_with('/') || isInSystemFolder(word) ||
            std::ranges::any_of(shares, covers)) {
            continue;
        }
        std::error_code notAPath;
        if (fs::is_directory(word, notAPath)) {
            shares.push_back({word, pathInside(word)});
        } else if (fs::is_regular_file(word, notAPath)) {
            const std::string copy =
                staging + '/' + std::to_string(std::distance(fs::directory_iterator(staging), {}));
            fs::copy_file(word, copy);
            makeExecutable(copy);
            shares.push_back({copy, pathInside(word)});
        }
    }
    return shares;
}

} // namespace ttt
