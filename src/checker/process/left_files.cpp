#include "process/left_files.hpp"

#include "io/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace ttt {

Descriptor openLeftFile(const std::string& folder, const std::string& name) {
    constexpr int FLAGS = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    Descriptor place(open(folder.c_str(), FLAGS));
    for (const std::filesystem::path& part : std::filesystem::path(name)) {
        if (part == ".." || part.is_absolute()) {
            return {};
        }
        place = Descriptor(openat(place.get(), part.c_str(), FLAGS));
    }
    struct stat facts {};
    const bool isPlain =
        fstat(place.get(), &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_nlink == 1;
    return isPlain ? std::move(place) : Descriptor();
}

LeftFile findLeftFile(const std::string& folder, const std::string& name) {
    if (Descriptor file = openLeftFile(folder, name); file.isOpen()) {
        return {std::move(file)};
    }
    const std::filesystem::path parent = std::filesystem::path(name).parent_path();
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder / parent, unreadable)) {
        const std::string other = parent / entry.path().filename();
        if (other != name && lowerCase(other) == lowerCase(name) &&
            openLeftFile(folder, other).isOpen()) {
            return {{}, other};
        }
    }
    return {};
}

std::optional<std::string> readLeftFile(Descriptor& file, std::size_t limit) {
    if (!file.isOpen()) {
        return std::nullopt;
    }
    std::string bytes;
    file.drainInto(bytes, limit);
    file.close();
    return bytes;
}

} // namespace ttt
