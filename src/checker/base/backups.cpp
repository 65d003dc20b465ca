#include "base/backups.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <filesystem>
#include <map>

namespace ttt {
namespace {

namespace fs = std::filesystem;

std::optional<int> backupNumberOf(const fs::path& path) {
    const std::string end = path.extension();
    const bool isMarked = end.size() > 3 && end.starts_with(".~") && end.ends_with('~');
    return isMarked && isDigit(end[2]) ? wholeNumber(end.substr(2, end.size() - 3)) : std::nullopt;
}

} // namespace

bool isBackupName(const std::string& path) {
    return backupNumberOf(path).has_value();
}

std::string keepBackup(const std::string& path, std::string_view bytes) {
    constexpr std::size_t NEWEST_KEPT = 5;
    if (std::error_code missing; isStream(path) || !fs::is_regular_file(path, missing)) {
        return "";
    }
    const std::uintmax_t size = fs::file_size(path);
    if (size == 0 || (size == bytes.size() && readFile(path, (size >> 20) + 1) == bytes)) {
        return "";
    }
    std::map<int, fs::path> backups;
    for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path())) {
        const std::optional<int> number = backupNumberOf(entry);
        if (number && entry.path().stem() == fs::path(path).filename()) {
            backups[*number] = entry;
        }
    }
    const int next = backups.empty() ? 1 : backups.rbegin()->first + 1;
    std::string name = path + ".~" + std::to_string(next) + '~';
    copyWhole(path, name);
    backups[next] = name;
    while (backups.size() > 1 + NEWEST_KEPT) {
        std::error_code harmless;
        fs::remove(backups.extract(std::next(backups.begin())).mapped(), harmless);
    }
    return name;
}

} // namespace ttt
