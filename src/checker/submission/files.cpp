#include "submission/files.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <filesystem>

#include <unistd.h>

namespace ttt {
namespace {

namespace fs = std::filesystem;

void listInto(std::vector<HandInFile>& files, const fs::path& folder, const std::string& prefix) {
    const std::size_t before = files.size();
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string name = prefix + entry.path().filename().string();
        if (!entry.is_symlink() && entry.is_directory() && !isLitter(name)) {
            listInto(files, entry, name + '/');
        } else {
            files.push_back({name, entry.path()});
        }
    }
    if (files.size() == before && !prefix.empty()) {
        HandInFile& empty = files.emplace_back(HandInFile{prefix, folder});
        if (error) {
            empty.problem = problemWith(Cause::UnreadableFile, prefix, error.message());
        }
    }
}

} // namespace

bool hasExtension(const std::string& name, std::string_view extensions) {
    return isOneOf(lowerCase(fs::path(name).extension().string()), splitWords(extensions));
}

bool isArchiveName(const std::string& name) {
    return hasExtension(name, ".zip .rar .7z .tar .gz .tgz .bz2 .xz");
}

bool isDocumentName(const std::string& name) {
    return hasExtension(name, ".pdf .doc .docx .odt .rtf .md .pages .html .png .jpg .jpeg .gif");
}

bool isZoneIdentifier(const std::string& name) {
    return lowerCase(name).ends_with("zone.identifier");
}

bool isLitter(const std::string& name) {
    constexpr std::string_view NAMES[] = {"__macosx",   "thumbs.db",   "desktop.ini",
                                          "cmakefiles", "__pycache__", "node_modules",
                                          "venv"};
    return std::ranges::any_of(fs::path(name), [&](const fs::path& part) {
        const std::string word = lowerCase(part.string());
        // Moodle starts a name with the student's, which may be a lone dot.
        const bool isStudents = contains(word, "_assignsubmission_") && !word.starts_with("._");
        const bool isHidden = word.starts_with('.') && word != ".." && !isStudents;
        return isHidden || isOneOf(word, NAMES) || isZoneIdentifier(word);
    });
}

bool isSmallFile(const std::string& path) {
    return access(path.c_str(), R_OK) == 0 && fs::is_regular_file(path) &&
           fs::file_size(path) < MAX_SOURCE_MEBIBYTES << 20;
}

std::vector<HandInFile> filesIn(const std::string& folder) {
    std::vector<HandInFile> files;
    listInto(files, folder, "");
    std::ranges::sort(files, {}, &HandInFile::name);
    return files;
}

} // namespace ttt
