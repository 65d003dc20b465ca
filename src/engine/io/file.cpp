#include "io/file.hpp"

#include "io/stream.hpp"

#include <sys/stat.h>

#include <cerrno>

namespace ttt {

void CloseFile::operator()(std::FILE* file) const {
    std::fclose(file);
}

File openForReading(const std::string& path) {
    File file(std::fopen(path.c_str(), "re"));
    struct stat facts {};
    if (file && fstat(fileno(file.get()), &facts) == 0 && S_ISDIR(facts.st_mode)) {
        file.reset();
        errno = EISDIR;
    }
    if (!file) {
        throw systemError(path);
    }
    return file;
}

} // namespace ttt
