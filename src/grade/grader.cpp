#include "grade/grader.hpp"

#include "grade/checks/source_rules.hpp"
#include "grade/checks/table.hpp"
#include "grade/drive/cases.hpp"
#include "io/stream.hpp"

#include <algorithm>
#include <utility>

namespace ttt {
namespace {

constexpr const char* COMPILES = "compiles";
constexpr const char* WORDING = "wording";
constexpr int COMPILES_POINTS = 10;
constexpr int CASE_POINTS = 10;

/// A program that we could not build may be the real one, so only full marks outrank it. Of equal
/// scores, one that may yet rise is the better.
auto rankOf(const WordedHandIn& result) {
    return std::tuple(result.verdict() == Status::Pass,
                      result.checks.front().status == Status::Unknown, result.score(),
                      result.needsReview());
}

std::vector<WordedCheck> sourceChecks(const Build& build, BuildFolder& folder) {
    std::string obstacle = "the rules for the source are judged only in C and C++";
    try {
        if (!build.cFamilyFiles.empty()) {
            return checkSource(outlineOf(folder, build.cFamilyFiles));
        }
    } catch (const MissingTool& error) {
        obstacle = error.what();
    }
    std::vector<WordedCheck> checks;
    for (const SourceRule& rule : SOURCE_RULES) {
        checks.push_back({std::string(rule.id), Status::Unknown, obstacle});
    }
    return checks;
}

} // namespace

std::string GradeOptions::scope() const {
    if (sourceRules) {
        return "Of the source itself, only the rules named above are judged.";
    }
    return std::string(casesOnly ? "Only the given cases are judged." : SOURCE_NOT_JUDGED);
}

std::vector<WordedCheck> GradeOptions::checklist() const {
    std::vector<WordedCheck> checks;
    const auto add = [&](std::string_view name, int usual) {
        const auto set = points.find(std::string(name));
        checks.push_back(
            {.name = std::string(name), .points = set != points.end() ? set->second : usual});
    };
    add(COMPILES, COMPILES_POINTS);
    if (!casesOnly) {
        for (const GameCheck& check : GAME_CHECKS) {
            add(check.id, check.points);
        }
        add(WORDING, 0);
    }
    for (const auto& [name, wanted] : expected) {
        add(name, CASE_POINTS);
    }
    for (const SourceRule& rule :
         std::span(SOURCE_RULES).first(sourceRules ? std::size(SOURCE_RULES) : 0)) {
        add(rule.id, rule.points);
    }
    return checks;
}

WordedHandIn Grader::grade(const HandIn& handIn, const std::optional<Program>& program) const {
    WordedHandIn best;
    try {
        host.supervisor.checkForSignal();
        BuildFolder folder(host);
        std::vector<WordedHandIn> results;
        std::vector<Build> builds;
        if (program) {
            builds.push_back({"", {.status = Status::Pass}, folder.adopt(*program)});
        } else {
            builds = buildHandIn(folder, handIn);
        }
        for (Build& build : builds) {
            results.push_back(gradeBuild(build, folder));
            build.program = {}; // Its sandbox can go.
        }
        best = std::ranges::max(results, {}, rankOf);
        for (const WordedHandIn& other : results) {
            if (other.name != best.name) {
                best.notes.push_back(best.name + " counts; " + other.name +
                                     (other.needsReview()
                                          ? " could not be graded fully"
                                          : " scores " + std::to_string(other.score())));
            }
        }
    } catch (const Interrupted&) {
        best = completed({.notes = {NOT_GRADED}}, "not graded");
    } catch (const MissingTool& error) {
        const std::scoped_lock lock(mutex);
        missing.insert(error.what());
        best = completed({}, std::string("it could not be graded: ") + error.what());
    } catch (const std::runtime_error& error) {
        best = completed({}, "it could not be graded: " + messageOf(error));
    }
    best.notes.insert(best.notes.end(), handIn.notes.begin(), handIn.notes.end());
    best.name = handIn.name;
    best.id = handIn.id;
    best.late = handIn.late;
    return best;
}

WordedHandIn Grader::gradeBuild(const Build& build, BuildFolder& folder) const {
    WordedHandIn result{.name = build.name,
                        .notes = build.notes,
                        .failedToBuild = build.check.status == Status::Fail};
    const auto add = [&](std::string_view name, WordedCheck check) -> WordedCheck& {
        check.name = name;
        return result.checks.emplace_back(std::move(check));
    };
    if (WordedCheck& compiles = add(COMPILES, build.check); !compiles.passed()) {
        compiles.expected = result.failedToBuild ? lesson::COMPILES.expected : "";
        compiles.hint =
            result.failedToBuild && !compiles.output.empty() ? lesson::COMPILES.hint : "";
        return completed(std::move(result), "not run, because it was not built");
    }
    Runner runner(host.supervisor, build.program, options.replay.limits);
    const Examination games = options.casesOnly ? Examination() : examine(runner, options.games);
    result.checks.insert(result.checks.end(), games.checks.begin(), games.checks.end());
    result.notes.insert(result.notes.end(), games.notes.begin(), games.notes.end());
    CaseRunner cases(host.supervisor, build.program, options.replay, games.hangsAtOnce);
    if (games.dialect) {
        result.convention = games.dialect->convention.name();
        if (cases.loopsAtEndOfInput(*games.dialect)) {
            result.notes.emplace_back("loops forever when input ends");
        }
    }
    if (!options.casesOnly) {
        add(WORDING, cases.checkWording(games.dialect));
    }
    for (const auto& [name, wanted] : options.expected) {
        add(name, cases.check(wanted));
    }
    if (options.sourceRules) {
        std::ranges::move(sourceChecks(build, folder), std::back_inserter(result.checks));
    }
    return completed(std::move(result), "");
}

/// Gives every submission the same checks in the same order, with their points.
WordedHandIn Grader::completed(WordedHandIn partial, const std::string& whyUnknown) const {
    const std::vector<WordedCheck> made = std::exchange(partial.checks, options.checklist());
    for (WordedCheck& check : partial.checks) {
        const auto found = std::ranges::find(made, check.name, &WordedCheck::name);
        const int points = check.points;
        check = found != made.end() ? *found : WordedCheck{check.name, Status::Unknown, whyUnknown};
        check.points = points;
    }
    return partial;
}

} // namespace ttt
