#include "process/supervisor.hpp"

#include "process/proc.hpp"

#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// A child may have locked us out of its folders.
void unlock(const fs::path& folder) {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (fs::is_directory(entry.symlink_status(ignored))) {
            unlock(entry.path());
        }
    }
}

void removeFolder(const std::string& folder) {
    if (rmdir(folder.c_str()) == 0) {
        return;
    }
    emptyFolder(folder);
    rmdir(folder.c_str());
}

/// A shell can leave us children of its own, such as the tee in `> >(tee log)`. Ours all start new
/// sessions, and no process can join an old one.
bool isTheCallers(pid_t process) {
    return getsid(process) == getsid(0);
}

} // namespace

bool emptyFolder(const std::string& folder) {
    std::error_code error;
    if (fs::is_empty(folder, error) && access(folder.c_str(), W_OK | X_OK) == 0) {
        return true;
    }
    unlock(folder);
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        fs::remove_all(entry, error);
    }
    return fs::is_empty(folder, error);
}

Supervisor::Supervisor() {
    sigemptyset(&stoppers);
    for (const int number : STOPPING_SIGNALS) {
        struct sigaction current {};
        sigaction(number, nullptr, &current);
        if (current.sa_handler != SIG_IGN) { // As under nohup.
            sigaddset(&stoppers, number);
        }
    }
    signals = Descriptor(checked(signalfd(-1, &stoppers, SFD_CLOEXEC), "cannot watch for signals"));
    std::signal(SIGCHLD, SIG_DFL); // If it came ignored, exit statuses would be lost.
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    const char* temporary = std::getenv("TMPDIR");
    const fs::path parent = temporary != nullptr && *temporary != '\0' ? temporary : "/tmp";
    scratchRoot = fs::absolute(parent / "tictactoe-XXXXXX");
    pthread_sigmask(SIG_BLOCK, &stoppers, &previousMask);
    if (mkdtemp(scratchRoot.data()) == nullptr) {
        const int error = errno;
        pthread_sigmask(SIG_SETMASK, &previousMask, nullptr);
        throw std::system_error(error, std::generic_category(),
                                "cannot make a scratch folder in " + parent.string());
    }
    watchdog = std::thread([this] { endIfStuck(); });
}

Supervisor::~Supervisor() {
    killStrays();
    removeFolder(scratchRoot);
    farewell.ours.close();
    watchdog.join();
    pthread_sigmask(SIG_SETMASK, &previousMask, nullptr);
}

/// A thread that is blocked in a write, as to a pipe that nobody reads, never notices the signal.
/// So this thread clears up and lets the signal through, if we have not ended soon after it.
void Supervisor::endIfStuck() {
    constexpr int GRACE_MILLISECONDS = 3000;
    std::array<pollfd, 2> wanted{{{farewell.childs.get(), POLLIN, 0}, {signals.get(), POLLIN, 0}}};
    while (poll(wanted.data(), 2, -1) <= 0) {
    }
    if (poll(wanted.data(), 1, GRACE_MILLISECONDS) == 0) {
        {
            const std::scoped_lock lock(listing);
            adopted.clear();
        }
        killStrays();
        removeFolder(scratchRoot);
        pthread_sigmask(SIG_SETMASK, &previousMask, nullptr);
    }
}

int Supervisor::takeSignal() {
    const timespec now{};
    return std::max(sigtimedwait(&stoppers, nullptr, &now), 0);
}

pid_t Supervisor::adopt(const std::function<pid_t()>& start) const {
    const std::shared_lock noSweep(starting);
    const pid_t child = start();
    const std::scoped_lock lock(listing);
    adopted.insert(child);
    return child;
}

void Supervisor::release(pid_t child) const {
    {
        const std::scoped_lock lock(listing);
        adopted.erase(child);
    }
    if (!strays().empty()) {
        killStrays();
    }
}

/// As subreaper we inherit the processes that a child leaves behind.
std::vector<pid_t> Supervisor::strays() const {
    std::vector<pid_t> children = childrenOf(getpid());
    const std::scoped_lock lock(listing);
    std::erase_if(children,
                  [&](pid_t child) { return adopted.contains(child) || isTheCallers(child); });
    return children;
}

void Supervisor::killStrays() const {
    const std::scoped_lock noStart(starting);
    for (bool killedAny = true; killedAny;) {
        killedAny = false;
        for (const pid_t stray : strays()) {
            kill(-stray, SIGKILL);
            killedAny |= kill(stray, SIGKILL) == 0 && waitpid(stray, nullptr, 0) == stray;
        }
    }
}

void Supervisor::admit(gid_t group) const {
    checked(chown(scratchRoot.c_str(), geteuid(), group), "cannot share the scratch folder");
    checked(chmod(scratchRoot.c_str(), 0710), "cannot share the scratch folder");
}

void Supervisor::wait(std::span<pollfd> wanted, Clock::duration atMost) const {
    // The signal is never read: it stays pending for every thread, and for the destructor.
    std::array<pollfd, 8> all{{{signals.get(), POLLIN, 0}}};
    std::ranges::copy(wanted, all.begin() + 1);
    const auto nanoseconds = std::chrono::nanoseconds(std::max(atMost, {})).count();
    const timespec limit{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    ppoll(all.data(), wanted.size() + 1, &limit, nullptr);
    if (all[0].revents != 0) {
        throw Interrupted();
    }
    std::copy_n(all.begin() + 1, wanted.size(), wanted.begin());
}

std::string Supervisor::newScratchPath() const {
    // Of equal length, so that a child's memory layout does not depend on its turn.
    return scratchRoot + '/' + std::to_string(100'000'000 + pathsGiven++);
}

ScratchFolder::ScratchFolder(const Supervisor& supervisor) : location(supervisor.newScratchPath()) {
    checked(mkdir(location.c_str(), 0700), "cannot make a scratch folder");
}

ScratchFolder::~ScratchFolder() {
    removeFolder(location);
}

} // namespace ttt
