#include "grade/class_cases.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <filesystem>
#include <set>

namespace ttt {

namespace fs = std::filesystem;

std::vector<ClassCase> classCases(const std::vector<CaseFiles>& open,
                                  const std::vector<CaseFiles>& hidden,
                                  std::vector<std::string> takenNames) {
    std::set<fs::path> hiddenPaths;
    for (const CaseFiles& files : hidden) {
        hiddenPaths.insert(fs::weakly_canonical(fs::absolute(files.path)));
    }
    std::vector<ClassCase> cases;
    for (const CaseFiles& files : open) {
        if (!hiddenPaths.contains(fs::weakly_canonical(fs::absolute(files.path)))) {
            cases.push_back({files});
        }
    }
    for (const CaseFiles& files : hidden) { // One may be named twice, by two paths.
        if (hiddenPaths.erase(fs::weakly_canonical(fs::absolute(files.path))) > 0) {
            cases.push_back({files, "", true});
        }
    }
    // Names go by the plain order of the paths, so that a case keeps the one that it has always
    // had.
    std::vector<ClassCase*> byPath;
    std::ranges::transform(cases, std::back_inserter(byPath),
                           [](ClassCase& each) { return &each; });
    std::ranges::sort(
        byPath, {}, [](const ClassCase* each) { return std::tie(each->hidden, each->files.path); });
    for (ClassCase* each : byPath) {
        const std::string stem = fs::path(each->files.path).stem();
        each->name = takenNames.emplace_back(isOneOf(stem, takenNames) ? each->files.path : stem);
    }
    return cases;
}

std::optional<std::string> checkNamedFor(const CaseFiles& files,
                                         const std::vector<std::string>& checks) {
    for (const std::string& id : checks) {
        if (std::error_code missing; fs::equivalent(id, files.path, missing)) {
            return id;
        }
    }
    const std::string stem = fs::path(files.path).stem();
    return isOneOf(stem, checks) ? std::optional(stem) : std::nullopt;
}

void requireOutOfSight(const std::vector<CaseFiles>& hidden,
                       const std::vector<std::string>& visible,
                       const std::optional<User>& unconfined) {
    std::vector<std::string> secrets;
    for (const CaseFiles& files : hidden) {
        for (const std::string& path : pathsOf(files)) {
            secrets.push_back(path);
            for (const std::string& name :
                 fs::is_directory(path) ? contentsOf(path) : std::vector<std::string>()) {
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
        if (unconfined && canRead(*unconfined, fs::weakly_canonical(fs::absolute(secret)))) {
            throw std::runtime_error(danger + " as that user; run chmod go= on its folder");
        }
    }
}

} // namespace ttt
