#include "grade/class_cases.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <filesystem>
#include <set>

namespace ttt {

namespace fs = std::filesystem;

namespace {

/// The same for every way of naming one file.
fs::path realPathOf(const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path));
}

} // namespace

std::vector<ClassCase> classCases(const std::vector<CaseFiles>& open,
                                  const std::vector<CaseFiles>& hidden,
                                  std::vector<std::string> takenNames) {
    std::set<fs::path> hiddenPaths;
    for (const CaseFiles& files : hidden) {
        hiddenPaths.insert(realPathOf(files.path));
    }
    std::vector<ClassCase> cases;
    for (const CaseFiles& files : open) {
        if (!hiddenPaths.contains(realPathOf(files.path))) {
            cases.push_back({files});
        }
    }
    for (const CaseFiles& files : hidden) { // One may be named twice, by two paths.
        if (hiddenPaths.erase(realPathOf(files.path)) > 0) {
            cases.push_back({.files = files, .hidden = true});
        }
    }
    // Of a/1.in and b/1.in, only one can be called "1". It is the first by path, in whatever order
    // they are run, so that saved marks still find their case.
    std::vector<ClassCase*> byPath;
    std::ranges::transform(cases, std::back_inserter(byPath),
                           [](ClassCase& each) { return &each; });
    std::ranges::sort(
        byPath, {}, [](const ClassCase* each) { return std::tie(each->hidden, each->files.path); });
    for (ClassCase* each : byPath) {
        const std::string stem = fs::path(each->files.path).stem();
        each->name = isOneOf(stem, takenNames) ? each->files.path : stem;
        takenNames.push_back(each->name);
    }
    return cases;
}

void requireOutOfSight(const std::vector<CaseFiles>& hidden,
                       const std::vector<std::string>& visible,
                       const std::optional<User>& unconfined) {
    std::vector<std::string> secrets;
    for (const CaseFiles& files : hidden) {
        for (const std::string& path : pathsOf(files)) {
            secrets.push_back(path);
            if (!fs::is_directory(path)) {
                continue;
            }
            for (const std::string& name : contentsOf(path)) {
                secrets.push_back(fs::path(path) / name);
            }
        }
    }
    for (const std::string& secret : secrets) {
        const std::string danger = "a student's program could read the hidden " + secret;
        for (const std::string& way : visible) {
            if (liesWithin(secret, way)) {
                throw std::runtime_error(danger + " through " + way + "; move it elsewhere");
            }
        }
        if (unconfined && canRead(*unconfined, realPathOf(secret))) {
            throw std::runtime_error(danger + " as that user; run chmod go= on its folder");
        }
    }
}

} // namespace ttt
