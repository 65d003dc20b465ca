#include "submission/download/own_files.hpp"

#include "base/backups.hpp"
#include "base/files.hpp"
#include "base/save_folder.hpp"
#include "base/text.hpp"
#include "submission/download/site_names.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"

#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// A folder of feedback is ours as a whole, unless somebody's work lies in it too.
bool holdsWork(const std::vector<HandInFile>& files, const std::string& prefix) {
    return std::ranges::any_of(files, [&](const HandInFile& file) {
        return file.name.starts_with(prefix) &&
               (isSourceOrHeader(file.name) || isArchiveName(file.name) ||
                isProgramFile(file.path));
    });
}

} // namespace

Words takeOurOwn(std::vector<HandInFile>& files, const fs::path& root, const HandInSearch& search) {
    const auto nameOf = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path)).lexically_relative(root) / "";
    };
    std::set<std::string> prefixes; // Each ends in a slash, even if it names a file.
    std::ranges::transform(search.ownFiles, std::inserter(prefixes, prefixes.end()), nameOf);
    Words feedback; // The folders that --save writes to, now or in an earlier run.
    if (!search.saveFolder.empty()) {
        feedback.push_back(nameOf(search.saveFolder));
    }
    for (const HandInFile& file : files) {
        if (fs::path(file.name).filename() == SAVED_LIST && isSmallFile(file.path)) {
            feedback.push_back(fs::path(file.name).remove_filename());
            const std::string list = readFile(file.path, MAX_SOURCE_MEBIBYTES);
            for (const std::string_view line : splitLines(list)) {
                prefixes.insert(feedback.back() + std::string(line.substr(line.find(' ') + 1)) +
                                '/');
            }
        }
    }
    for (const std::string& prefix : feedback) {
        if (!prefix.empty() && !holdsWork(files, prefix)) {
            prefixes.insert(prefix);
        }
    }
    Words taken;
    std::erase_if(files, [&](const HandInFile& file) {
        const std::string name = file.name + '/';
        for (auto slash = name.find('/'); slash != std::string::npos;
             slash = name.find('/', slash + 1)) {
            if (prefixes.contains(name.substr(0, slash + 1)) || isBackupName(file.name)) {
                taken.push_back(file.name);
                return true;
            }
        }
        return false;
    });
    return taken;
}

bool isOurOwn(const std::string& path, const HandInSearch& search) {
    const auto isSame = [&](const std::string& own) {
        std::error_code missing;
        return fs::equivalent(path, own, missing);
    };
    return isBackupName(path) || std::ranges::any_of(search.ownFiles, isSame);
}

bool mayBeWork(const std::string& file, const std::string& folder) {
    const std::string name = fs::canonical(file).lexically_relative(fs::canonical(folder));
    const std::vector<HandInFile> alone = {{name, file}};
    const auto namesIt = [&](Site site) { return !readSiteNames(site, alone, "").empty(); };
    const bool isPaper = isDocumentName(name) && !hasExtension(name, ".html .md");
    return isPaper || holdsWork(alone, "") ||
           std::ranges::any_of(
               std::array{Site::Canvas, Site::Moodle, Site::Blackboard, Site::Brightspace},
               namesIt) ||
           (topOf(name) != name && holdsWork(filesIn(folder), topOf(name) + '/'));
}

} // namespace ttt
