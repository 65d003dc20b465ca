#include "submission/starter.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"

#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// The deepest folder that holds all of the student's source, with its closing slash.
std::string commonFolderOf(const std::vector<HandInFile>& files) {
    std::optional<std::string> common;
    for (const HandInFile& file : files) {
        if (isSourceOrHeader(file.name)) {
            common = common.value_or(file.name);
            common->erase(std::ranges::mismatch(*common, file.name).in1, common->end());
        }
    }
    return common ? common->substr(0, common->rfind('/') + 1) : "";
}

/// Students hand in their files loose, in a folder of their own, or in the starter's folders.
std::string rootOf(const std::vector<HandInFile>& files, const Words& starterNames) {
    for (const std::string& name : starterNames) {
        for (const HandInFile& file : files) {
            if (isSourceOrHeader(name) && ('/' + file.name).ends_with('/' + name)) {
                return file.name.substr(0, file.name.size() - name.size());
            }
        }
    }
    const std::string common = commonFolderOf(files);
    std::size_t shared = 0;
    for (const std::string& name : starterNames) {
        if (name.ends_with('/') && ('/' + common).ends_with('/' + name)) {
            shared = std::max(shared, name.size());
        }
    }
    return common.substr(0, common.size() - shared);
}

} // namespace

std::set<std::string> addStarter(std::vector<HandInFile>& files, const std::string& starter,
                                 Notes& notes) {
    Words names = contentsOf(starter);
    std::erase_if(names, isLitter);
    const std::string root = rootOf(files, names);
    std::set<std::string> added;
    for (const std::string& name : names) {
        if (name.ends_with('/')) {
            continue;
        }
        const HandInFile teachers{root + name, fs::canonical(fs::path(starter) / name)};
        const auto own =
            std::ranges::find(files, lowerCase(teachers.name),
                              [](const HandInFile& file) { return lowerCase(file.name); });
        if (own == files.end()) {
            files.push_back(teachers);
        } else {
            notes.push_back({Note::Kind::ReplacedByStarter, {own->name}});
            *own = teachers;
        }
        added.insert(teachers.name);
    }
    return added;
}

} // namespace ttt
