#include "grade/grader.hpp"

#include "grade/cases.hpp"
#include "grade/checks/table.hpp"
#include "io/stream.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr const char* COMPILES = "compiles";
constexpr const char* WORDING = "wording";
constexpr int COMPILES_POINTS = 10;
constexpr int CASE_POINTS = 10;

} // namespace

std::vector<Check> GradeOptions::checklist() const {
    std::vector<Check> checks;
    const auto add = [&](std::string_view name, int usual) {
        const auto set = points.find(std::string(name));
        checks.push_back(
            {.name = std::string(name), .points = set != points.end() ? set->second : usual});
    };
    add(COMPILES, COMPILES_POINTS);
    for (const GameCheck& check : GAME_CHECKS) {
        add(check.id, check.points);
    }
    add(WORDING, 0);
    for (const auto& [name, wanted] : expected) {
        add(name, CASE_POINTS);
    }
    return checks;
}

Submission Grader::grade(const HandIn& handIn, const std::optional<Program>& program) const {
    Submission best;
    try {
        workshop.supervisor.checkForSignal();
        Bench bench(workshop);
        std::vector<Submission> results;
        for (Build& build :
             program ? std::vector<Build>{{"", {.status = Status::Pass}, bench.adopt(*program)}}
                     : buildHandIn(bench, handIn)) {
            results.push_back(gradeBuild(build));
            build.program = {}; // Its sandbox can go.
        }
        // Of equal scores, one that may yet rise is the better.
        best = std::ranges::max(results, {}, [](const Submission& result) {
            return std::pair(result.score(), result.needsReview());
        });
        for (const Submission& other : results) {
            if (other.name != best.name) {
                best.notes.push_back(best.name + " counts; " + other.name +
                                     (other.needsReview()
                                          ? " could not be graded fully"
                                          : " scores " + std::to_string(other.score())));
            }
        }
    } catch (const Interrupted&) {
        best = completed({.notes = {NOT_GRADED}}, "not graded");
    } catch (const std::runtime_error& error) {
        best = completed({}, "it could not be graded: " + messageOf(error));
    }
    best.notes.insert(best.notes.end(), handIn.notes.begin(), handIn.notes.end());
    best.name = handIn.name;
    best.id = handIn.id;
    best.late = handIn.late;
    return best;
}

Submission Grader::gradeBuild(const Build& build) const {
    Submission result{.name = build.name,
                      .notes = build.notes,
                      .failedToBuild = build.check.status == Status::Fail};
    const auto add = [&](std::string_view name, Check check) {
        check.name = name;
        result.checks.push_back(std::move(check));
    };
    add(COMPILES, build.check);
    if (build.check.passed()) {
        Runner runner(workshop.supervisor, build.program, options.replay.limits);
        const Examination games = examine(runner, options.games);
        result.checks.insert(result.checks.end(), games.checks.begin(), games.checks.end());
        result.notes.insert(result.notes.end(), games.notes.begin(), games.notes.end());
        CaseRunner cases(workshop.supervisor, build.program, options.replay, games.hangsAtOnce);
        if (games.dialect) {
            result.convention = games.dialect->convention.name();
            if (cases.loopsAtEndOfInput(*games.dialect)) {
                result.notes.emplace_back("loops forever when input ends");
            }
        }
        add(WORDING, cases.checkWording(games.dialect));
        for (const auto& [name, wanted] : options.expected) {
            add(name, cases.check(wanted));
        }
    }
    return completed(std::move(result), "not run, because it was not built");
}

/// Gives every submission the same checks in the same order, with their points.
Submission Grader::completed(Submission partial, const std::string& whyUnknown) const {
    const std::vector<Check> made = std::exchange(partial.checks, options.checklist());
    for (Check& check : partial.checks) {
        const auto found = std::ranges::find(made, check.name, &Check::name);
        const int points = check.points;
        check = found != made.end() ? *found : Check{check.name, Status::Unknown, whyUnknown};
        check.points = points;
    }
    return partial;
}

} // namespace ttt
