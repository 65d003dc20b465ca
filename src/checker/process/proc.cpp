#include "process/proc.hpp"

#include "process/descriptor.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

namespace ttt {
namespace {

std::vector<std::string> numberedFoldersIn(const std::string& parent) {
    std::vector<std::string> folders;
    if (DIR* listing = opendir(parent.c_str())) {
        while (const dirent* entry = readdir(listing)) {
            if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9') {
                folders.push_back(parent + '/' + entry->d_name);
            }
        }
        closedir(listing);
    }
    return folders;
}

void appendNumbers(const char* text, std::vector<pid_t>& numbers) {
    char* end = nullptr;
    for (long number = 0; (number = std::strtol(text, &end, 10)) > 0; text = end) {
        numbers.push_back(static_cast<pid_t>(number));
    }
}

/// From the state on. The name before it may hold anything, parentheses too.
std::string statFields(const std::string& folder) {
    const std::string stat = readProcFile(folder + "/stat");
    const std::size_t nameEnd = stat.rfind(") ");
    return nameEnd == std::string::npos ? "X 0" : stat.substr(nameEnd + 2);
}

} // namespace

std::string readProcFile(const std::string& path) {
    std::string text;
    Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).drainInto(text, 1 << 20);
    return text;
}

std::vector<std::string> threadsOf(pid_t process) {
    return numberedFoldersIn("/proc/" + std::to_string(process) + "/task");
}

std::vector<pid_t> childrenOf(pid_t process) {
    static const bool kernelListsChildren = access("/proc/thread-self/children", F_OK) == 0;
    std::vector<pid_t> children;
    if (kernelListsChildren) {
        for (const std::string& thread : threadsOf(process)) {
            appendNumbers(readProcFile(thread + "/children").c_str(), children);
        }
        return children;
    }
    for (const std::string& folder : numberedFoldersIn("/proc")) {
        if (std::strtol(statFields(folder).c_str() + 1, nullptr, 10) == process) {
            appendNumbers(folder.c_str() + folder.rfind('/') + 1, children);
        }
    }
    return children;
}

char stateOf(const std::string& thread) {
    return statFields(thread).front();
}

TreeUsage usageOf(pid_t root) {
    constexpr int FIELDS_BEFORE_TIMES = 11;
    constexpr int TIMES = 4; // User and system time, its own and its reaped children's.
    TreeUsage usage;
    std::vector<pid_t> processes = {root};
    for (std::size_t next = 0; next < processes.size(); ++next) {
        std::istringstream fields(statFields("/proc/" + std::to_string(processes[next])));
        std::string field;
        for (int index = 0; index < FIELDS_BEFORE_TIMES + TIMES && fields >> field; ++index) {
            const long ticks = index < FIELDS_BEFORE_TIMES ? 0 : std::stol(field);
            usage.processorTime +=
                std::chrono::nanoseconds(1'000'000'000 / sysconf(_SC_CLK_TCK) * ticks);
        }
        for (const std::string& thread : threadsOf(processes[next])) {
            usage.allAsleep &=
                std::string_view("RDT").find(stateOf(thread)) == std::string_view::npos;
        }
        const std::vector<pid_t> children = childrenOf(processes[next]);
        processes.insert(processes.end(), children.begin(), children.end());
    }
    return usage;
}

} // namespace ttt
