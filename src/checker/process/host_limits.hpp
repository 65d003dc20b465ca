// What the machine allows, and the signs that a run was refused something by it.
#pragma once

#include <sys/resource.h>

#include <string>
#include <string_view>

namespace ttt {

/// `wanted`, or the host's own limit on the resource if that is lower.
rlim_t withinHostLimit(int resource, rlim_t wanted);

/// True if a process gets less memory here than this. 0 stands for no limit.
bool hostGivesLessMemoryThan(std::size_t mebibytes);

bool isDiskFull(const std::string& folder);

/// True if these messages of a tool or a runtime say that memory was refused.
bool mentionsMemory(std::string_view diagnostics);

/// True if a sanitizer was refused the terabytes that it reserves as the program starts.
bool mentionsShadowMemory(std::string_view diagnostics);

/// The same for disk space, the size of a file, processes and open files.
bool mentionsOtherLimit(std::string_view diagnostics);

} // namespace ttt
