// A file of moves, opened for reading.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace ttt {

struct CloseFile {
    void operator()(std::FILE* file) const;
};

/// Used for its descriptor alone.
using File = std::unique_ptr<std::FILE, CloseFile>;

File openForReading(const std::string& path);

} // namespace ttt
