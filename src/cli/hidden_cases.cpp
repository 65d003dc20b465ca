#include "cli/hidden_cases.hpp"

#include "base/text.hpp"
#include "cli/messages.hpp"
#include "grade/case_identity.hpp"
#include "transcript/cases/find_cases.hpp"

#include <algorithm>
#include <filesystem>

namespace ttt {
namespace {

std::vector<GradedCase> gradedCasesIn(const Results& results) {
    std::map<std::string, std::string> fingerprints = results.assignment.fingerprints;
    std::vector<GradedCase> cases;
    for (const WordedCheck& check : results.handIns.front().programs.front().checks) {
        if (check.isCase) {
            cases.push_back({check.name, fingerprints[check.name], check.hidden});
        }
    }
    return cases;
}

/// Gives false if the class was not graded on this case.
bool hideCase(const CaseFiles& files, const std::vector<GradedCase>& graded, Results& results) {
    const CaseMatch match = matchCase(files, graded);
    if (match.candidates.empty()) {
        return false;
    }
    if (std::ranges::all_of(match.candidates, &GradedCase::hidden)) {
        return true; // Whichever is meant, it is safe.
    }
    Words ids;
    std::ranges::transform(match.candidates, std::back_inserter(ids), &GradedCase::id);
    if (match.hasChanged) {
        throw std::runtime_error("--hidden: " + files.path + " differs from the graded case " +
                                 joined(ids, " or ") +
                                 "; give the case as it was, or grade again with --hidden");
    }
    if (ids.size() > 1) {
        throw std::runtime_error("--hidden: " + files.path + " could be the graded case " +
                                 joined(ids, " or ") + "; grade again with --hidden");
    }
    results.hide(ids.front());
    return true;
}

bool isTypedAsHidden(const Arguments& arguments, const std::string& path) {
    const auto given = arguments.inOrder({"hidden"});
    return arguments.isOnCommandLine("hidden") &&
           std::ranges::any_of(given, [&](const auto& option) { return option.second == path; });
}

} // namespace

void hideCases(const Arguments& arguments, Results& results) {
    const std::vector<GradedCase> graded = gradedCasesIn(results);
    const bool hidAtGrading = results.hidesAny();
    for (const std::string& path : arguments.all("hidden")) {
        // The results and the settings may have been taken to another machine, without the cases.
        if (std::error_code missing; hidAtGrading && !isTypedAsHidden(arguments, path) &&
                                     !std::filesystem::exists(path, missing)) {
            printWarning(path + " is not here, so only what was hidden at grading stays hidden");
            continue;
        }
        const std::vector<CaseFiles> cases = findCases({path}, {[](const std::string&) {}});
        Words ungraded;
        for (const CaseFiles& files : cases) {
            if (!hideCase(files, graded, results)) {
                ungraded.push_back(files.path);
            }
        }
        if (ungraded.size() == cases.size()) {
            throw std::runtime_error("--hidden: no case of " + path + " is in the results");
        }
        for (const std::string& file : ungraded) {
            printWarning("the hidden " + file + " is not in the results");
        }
    }
}

} // namespace ttt
