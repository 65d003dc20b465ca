#include "process/host_limits.hpp"

#include "base/text.hpp"

#include <sys/statvfs.h>

#include <span>

namespace ttt {
namespace {

bool mentionsAny(std::string_view diagnostics, std::span<const std::string_view> signs) {
    return std::ranges::any_of(signs,
                               [&](std::string_view sign) { return contains(diagnostics, sign); });
}

} // namespace

rlim_t withinHostLimit(int resource, rlim_t wanted) {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    return std::min(wanted, limit.rlim_cur);
}

bool hostGivesLessMemoryThan(std::size_t mebibytes) {
    const rlim_t bytes = mebibytes == 0 ? RLIM_INFINITY : mebibytes << 20;
    return withinHostLimit(RLIMIT_AS, bytes) < bytes || withinHostLimit(RLIMIT_DATA, bytes) < bytes;
}

bool isDiskFull(const std::string& folder) {
    constexpr fsblkcnt_t LEAST_BYTES = 1 << 16;
    struct statvfs disk {};
    return statvfs(folder.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
           (disk.f_bavail * disk.f_frsize < LEAST_BYTES ||
            (disk.f_files > 0 && disk.f_favail == 0));
}

bool mentionsMemory(std::string_view diagnostics) {
    constexpr std::string_view SIGNS[] = {
        "std::bad_alloc",    "MemoryError",          "out of memory",    "Out of memory",
        "cannot allocate",   "Cannot allocate",      "memory exhausted", "memory allocation of",
        "os::commit_memory", "failed to map segment"};
    return mentionsAny(diagnostics, SIGNS);
}

bool mentionsShadowMemory(std::string_view diagnostics) {
    constexpr std::string_view SIGNS[] = {"Sanitizer failed to allocate", "Sanitizer can not mmap",
                                          "ReserveShadowMemoryRange failed"};
    return mentionsAny(diagnostics, SIGNS);
}

bool mentionsOtherLimit(std::string_view diagnostics) {
    constexpr std::string_view SIGNS[] = {"No space left",
                                          "Disk quota exceeded",
                                          "File too large",
                                          "File size limit exceeded",
                                          "CPU time limit exceeded",
                                          "Too many open files",
                                          "Resource temporarily unavailable",
                                          "can't start new thread"};
    return mentionsAny(diagnostics, SIGNS);
}

} // namespace ttt
