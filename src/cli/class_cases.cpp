#include "cli/class_cases.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/checking_options.hpp"
#include "cli/messages.hpp"
#include "transcript/cases/find_cases.hpp"

#include <unistd.h>

#include <filesystem>
#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// The folders and files that a student's program gets to see, with their links followed.
Words visiblePaths(const Arguments& arguments) {
    Words copied = arguments.all("files");
    if (arguments.has("starter")) {
        copied.push_back(starterFrom(arguments));
    }
    Words paths = arguments.program();
    std::erase_if(paths, [](const std::string& word) { return access(word.c_str(), F_OK) != 0; });
    for (const std::string& folder : copied) {
        for (const std::string& name : contentsOf(folder)) {
            paths.push_back(fs::path(folder) / name);
        }
    }
    if (arguments.has("single")) {
        std::ranges::copy(arguments.operands(), std::back_inserter(paths));
    }
    if (!arguments.has("no-sandbox")) {
        paths.emplace_back("/usr");
    }
    return paths;
}

void requireOutOfSight(const Arguments& arguments, const std::vector<CaseFiles>& hidden) {
    for (const std::string& visible : visiblePaths(arguments)) {
        for (const CaseFiles& files : hidden) {
            for (const std::string& path : pathsOf(files)) {
                if (liesWithin(path, visible)) {
                    throw std::runtime_error("a student's program could read the hidden " + path +
                                             " through " + visible + "; move it elsewhere");
                }
            }
        }
    }
    if (arguments.has("no-sandbox") && !arguments.has("user")) {
        printWarning(
            "with --no-sandbox and no --user, a student's program can read the hidden cases");
    }
}

} // namespace

std::vector<ClassCase> classCasesFrom(const Arguments& arguments, Words takenNames) {
    const auto find = [&](const std::string& option) {
        return arguments.has(option)
                   ? findCases(arguments.all(option),
                               {.warn = printWarning, .usedElsewhere = filesInUse(arguments)})
                   : std::vector<CaseFiles>();
    };
    const std::vector<CaseFiles> hidden = find("hidden");
    std::set<fs::path> hiddenPaths;
    for (const CaseFiles& files : hidden) {
        hiddenPaths.insert(fs::weakly_canonical(fs::absolute(files.path)));
    }
    std::vector<ClassCase> cases;
    for (const CaseFiles& files : find("expect")) {
        if (!hiddenPaths.contains(fs::weakly_canonical(fs::absolute(files.path)))) {
            cases.push_back({files});
        }
    }
    for (const CaseFiles& files : hidden) {
        cases.push_back({files, "", true});
    }
    if (!hidden.empty()) {
        requireOutOfSight(arguments, hidden);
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

} // namespace ttt
