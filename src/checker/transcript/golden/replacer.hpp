// Writing the files of an update, and keeping those that they replace.
#pragma once

#include "transcript/golden/store.hpp"

#include <functional>
#include <mutex>
#include <set>

namespace ttt {

/// Several threads may use it at once.
class Replacer {
public:
    /// No write leaves the `searched` paths. `vet` throws if a file must not be replaced.
    Replacer(std::vector<std::string> searched, std::function<void(const std::string&)> vet)
        : roots(std::move(searched)), vetFile(std::move(vet)) {}

    /// Writes none of the files unless all may be written, and all the old ones have been kept.
    /// Gives the names to report them by.
    std::vector<std::string> replace(const std::vector<StoredFile>& files);

    /// Where the old files are. Empty if none has been replaced.
    std::string backupFolder() const;

private:
    bool holds(const std::string& path) const;
    void keepOld(const StoredFile& file);
    std::string newBackupFolder() const;

    std::vector<std::string> roots;
    std::function<void(const std::string&)> vetFile;
    mutable std::mutex mutex;
    std::string folder;
    std::set<std::string> kept;
};

} // namespace ttt
