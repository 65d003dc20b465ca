#include "base/save_folder.hpp"

#include "base/files.hpp"
#include "base/unicode.hpp"

#include <boost/crc.hpp>

#include <fstream>

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t MAX_SAVED_MEBIBYTES = 1024;

std::string fingerprintOf(std::string_view bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    return std::to_string(bytes.size()) + '-' + std::to_string(sum.checksum());
}

} // namespace

SaveFolder::SaveFolder(fs::path location) : root(std::move(location)) {
    if (std::error_code error; !fs::create_directories(root, error) && error) {
        throw std::system_error(error, "cannot write to " + root.string());
    }
    requireWritable(root / SAVED_LIST);
    std::ifstream manifest(root / SAVED_LIST);
    for (std::string line; std::getline(manifest, line);) {
        fingerprints[line.substr(line.find(' ') + 1)] = line.substr(0, line.find(' '));
    }
}

bool SaveFolder::isOurs(const std::string& name) const {
    std::error_code missing;
    if (!fs::is_regular_file(fs::symlink_status(root / name, missing))) {
        return false;
    }
    const std::string bytes = readFile(root / name, MAX_SAVED_MEBIBYTES);
    const std::scoped_lock lock(mutex);
    const auto known = fingerprints.find(visible(name));
    return known != fingerprints.end() && known->second == fingerprintOf(bytes);
}

void SaveFolder::requireOurs(const std::string& name) const {
    if (std::error_code missing;
        fs::exists(fs::symlink_status(root / name, missing)) && !isOurs(name)) {
        throw std::runtime_error("--save will not replace " + (root / name).string() +
                                 ", which it did not write or which has been changed since");
    }
}

void SaveFolder::write(const std::string& name, std::string_view bytes) {
    const fs::path path = root / name;
    std::error_code error;
    if (fs::is_regular_file(path, error) && readFile(path, MAX_SAVED_MEBIBYTES) == bytes) {
        return;
    }
    requireOurs(name);
    if (!fs::create_directories(path.parent_path(), error) && error) {
        throw std::system_error(error, "cannot write to " + path.parent_path().string());
    }
    writeFile(path, bytes);
    const std::scoped_lock lock(mutex);
    const std::string& fingerprint = fingerprints[visible(name)] = fingerprintOf(bytes);
    // A line for each write, so that an interrupted run leaves the list true.
    std::ofstream(root / SAVED_LIST, std::ios::app) << fingerprint << ' ' << visible(name) << '\n';
}

void SaveFolder::remove(const std::string& name) {
    if (std::error_code ignored; isOurs(name) && !isReadOnly(root / name)) {
        fs::remove(root / name, ignored);
    }
}

void SaveFolder::removeAllBut(const std::string& prefix, const std::set<std::string>& kept) {
    std::vector<std::string> others;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(root / prefix, missing)) {
        others.push_back(prefix + entry.path().filename().string());
    }
    for (const std::string& name : others) {
        if (!kept.contains(name)) {
            remove(name);
        }
    }
}

} // namespace ttt
