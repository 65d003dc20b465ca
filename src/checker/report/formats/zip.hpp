// Writing a zip file. `report` starts no program, so it cannot ask bsdtar.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// Nothing is compressed, and the same files always give the same bytes.
class ZipWriter {
public:
    void add(std::string_view name, std::string_view bytes);

    /// The comment is the last thing in the file. Throws if it has outgrown a plain zip.
    std::string finish(std::string_view comment);

private:
    std::string files;
    std::string directory;
    std::size_t count = 0;
};

} // namespace ttt
