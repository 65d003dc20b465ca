#include "submission/starter.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/download/uses.hpp"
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
    const std::string common = commonFolderOf(files);
    std::size_t shared = 0;
    for (const std::string& name : starterNames) {
        if (name.ends_with('/') && ('/' + common).ends_with('/' + name)) {
            shared = std::max(shared, name.size());
        }
    }
    return common.substr(0, common.size() - shared);
}

/// The folders below which a source has one of these names.
std::set<std::string> foldersWith(const std::vector<HandInFile>& files, const Words& names) {
    std::set<std::string> folders;
    for (const std::string& name : names) {
        for (const HandInFile& file : files) {
            if (isSourceOrHeader(name) && ('/' + file.name).ends_with('/' + name)) {
                folders.insert(file.name.substr(0, file.name.size() - name.size()));
            }
        }
    }
    return folders;
}

/// The folder of each copy of the project in a hand-in. A student may leave the untouched handout
/// beside the answer, and nothing tells which is which, so all are graded and the best counts.
/// Test: a_spare_copy_of_the_handout_is_not_what_counts.
std::set<std::string> rootsOf(const std::vector<HandInFile>& files, const Words& starterNames) {
    std::set<std::string> roots = foldersWith(files, starterNames);
    std::map<std::string, int> uses;
    for (const HandInFile& file : files) {
        ++uses[fs::path(file.name).filename()];
    }
    std::set<std::string> ownNames;
    std::vector<HandInFile> elsewhere;
    for (const HandInFile& file : files) {
        if (!isSourceOrHeader(file.name)) {
            continue;
        }
        const auto root =
            std::find_if(roots.rbegin(), roots.rend(),
                         [&](const std::string& folder) { return file.name.starts_with(folder); });
        const std::string name = fs::path(file.name).filename();
        const bool isTwin = uses[name] > 1 && !name.starts_with("__");
        // Two files called `twice.c` show two copies, even if neither has a file of the starter's.
        // If one is `src/twice.c` in a known copy, any folder with a `src/twice.c` is a copy too.
        if (isTwin) {
            const bool isPlaced = root != roots.rend() && !root->empty();
            ownNames.insert(isPlaced ? file.name.substr(root->size()) : name);
        } else if (root == roots.rend()) {
            elsewhere.push_back(file);
        }
    }
    roots.merge(foldersWith(files, {ownNames.begin(), ownNames.end()}));
    if (roots.empty() || !elsewhere.empty()) {
        roots.insert(rootOf(elsewhere, starterNames));
    }
    return roots;
}

bool differ(const HandInFile& own, const HandInFile& teachers) {
    const std::string first = sourceTextOf(own);
    const std::string second = sourceTextOf(teachers);
    return splitWords(first) != splitWords(second);
}

} // namespace

std::set<std::string> addStarter(std::vector<HandInFile>& files, const std::string& starter,
                                 Notes& notes) {
    Words names = contentsOf(starter);
    std::erase_if(names, isLitter);
    const std::set<std::string> roots = rootsOf(files, names);
    std::erase_if(names, [](const std::string& name) { return name.ends_with('/'); });
    std::set<std::string> added;
    for (const std::string& root : roots) {
        for (const std::string& name : names) {
            const HandInFile teachers{root + name, fs::canonical(fs::path(starter) / name)};
            const auto own =
                std::ranges::find(files, lowerCase(teachers.name),
                                  [](const HandInFile& file) { return lowerCase(file.name); });
            if (own == files.end()) {
                files.push_back(teachers);
            } else {
                notes.push_back({differ(*own, teachers) ? Note::Kind::ChangesReplaced
                                                        : Note::Kind::ReplacedByStarter,
                                 {own->name}});
                *own = teachers;
            }
            added.insert(teachers.name);
        }
    }
    return added;
}

} // namespace ttt
