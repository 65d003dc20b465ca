// The folder of --save. It keeps a list of what we wrote there, and nothing else in it is touched.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>

namespace ttt {

/// The file in a --save folder that lists what we wrote there, as lines `FINGERPRINT NAME`.
constexpr const char* SAVED_LIST = ".tictactoe-saved";

/// Names are relative to the folder. Several threads may use it at once.
class SaveFolder {
public:
    /// Makes the folder if need be. Throws if it cannot be written.
    explicit SaveFolder(std::filesystem::path location);

    /// Throws if the name is taken by a file that we did not write, or that has been changed since.
    void requireOurs(const std::string& name) const;

    void write(const std::string& name, std::string_view bytes);

    /// Removes a file of ours from an earlier run, if there is one.
    void remove(const std::string& name);

    /// The same for each file in a subfolder, which `prefix` names with its slash.
    void removeAllBut(const std::string& prefix, const std::set<std::string>& kept);

private:
    bool isOurs(const std::string& name) const;

    std::filesystem::path root;
    mutable std::mutex mutex;
    std::map<std::string, std::string> fingerprints;
};

} // namespace ttt
