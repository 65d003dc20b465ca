#include "transcript/golden/replacer.hpp"

#include "base/files.hpp"
#include "io/stream.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace ttt {

namespace fs = std::filesystem;

std::vector<std::string> Replacer::replace(const std::vector<StoredFile>& files) {
    std::vector<std::string> names;
    for (const StoredFile& file : files) {
        const std::string real = fs::weakly_canonical(fs::absolute(file.path));
        if (fs::is_symlink(file.path) && !holds(real)) {
            throw std::runtime_error("--update will not write through " + file.path +
                                     ", which is a link to " + real + ", outside the cases");
        }
        if (file.oldBytes) {
            vetFile(file.path);
        }
        // A folder that is a link is part of the suite, but nobody should have to guess where it
        // leads.
        const bool throughLink = real != fs::absolute(file.path).lexically_normal();
        names.push_back(throughLink && !holds(real) ? real : file.path);
    }
    for (const StoredFile& file : files) {
        if (file.oldBytes) {
            keepOld(file);
        }
    }
    for (const StoredFile& file : files) {
        std::error_code reportedByTheWrite;
        fs::create_directories(fs::path(file.path).parent_path(), reportedByTheWrite);
        writeFile(file.path, file.bytes);
    }
    return names;
}

std::string Replacer::backupFolder() const {
    const std::scoped_lock lock(mutex);
    return folder;
}

bool Replacer::holds(const std::string& path) const {
    return std::ranges::any_of(roots, [&](const std::string& root) {
        return liesWithin(path, fs::is_directory(root) ? fs::path(root)
                                                       : fs::absolute(root).parent_path());
    });
}

/// A file keeps its path below the working folder, so that `cp -r FOLDER/. .` undoes the update.
void Replacer::keepOld(const StoredFile& file) {
    const fs::path real = fs::canonical(file.path);
    const fs::path name = liesWithin(real, ".") ? fs::relative(real) : real.relative_path();
    std::unique_lock lock(mutex);
    if (folder.empty()) {
        folder = newBackupFolder();
    }
    const fs::path copy = folder / name;
    fs::create_directories(copy.parent_path());
    // Two cases may share a file through a link, and the first copy is the one to keep.
    if (kept.insert(copy).second) {
        lock.unlock();
        writeFile(copy, *file.oldBytes);
    }
}

/// Inside a folder that is searched, the copies would be taken for cases.
std::string Replacer::newBackupFolder() const {
    const char* chosen = std::getenv("TMPDIR");
    for (const char* parent : {chosen, "/tmp", "/var/tmp"}) {
        const auto isSearched = [&](const std::string& root) { return liesWithin(parent, root); };
        if (parent == nullptr || *parent == '\0' || std::ranges::any_of(roots, isSearched)) {
            continue;
        }
        std::string path = fs::absolute(parent) / "tictactoe-replaced-XXXXXX";
        if (mkdtemp(path.data()) == nullptr) {
            throw systemError("cannot keep the files that --update replaces in " +
                              std::string(parent));
        }
        return path;
    }
    throw std::runtime_error("--update keeps the files that it replaces, so set TMPDIR to a folder "
                             "outside the cases");
}

} // namespace ttt
