#include "report/results/migrate.hpp"

#include "result/graded.hpp"

#include <algorithm>
#include <span>

namespace ttt {
namespace {

/// Format 1 lost the bytes that are not UTF-8, so two of its names may have become one. Where
/// `ann (2)` is taken too, this gives `ann (2) (2)`, unlike `takeUniqueName`. A marks file may
/// already know the student by that name.
void makeUnique(std::string& name, std::map<std::string, int>& seen) {
    while (++seen[name] > 1) {
        name += " (" + std::to_string(seen[name]) + ')';
    }
}

/// Format 1 named no causes, and did not count the lines that work.
void addCause(WordedCheck& check, bool buildFailed) {
    if (check.passed() || !check.cause.empty()) {
        return;
    }
    if (check.status == Status::Unknown) {
        check.cause = idOf(buildFailed ? Cause::NotBuilt : Cause::NotRecorded);
        return;
    }
    check.cause = check.name;
    if (check.name == WINS && !check.parts) {
        check.parts = {.undecided = WIN_PAIRS, .all = WIN_PAIRS};
    }
}

/// Up to release 1.2, no field said which checks are rules for the source. They were always these
/// five, at the end of the list.
void markSourceRules(std::vector<WordedCheck>& checks) {
    constexpr std::string_view RULES[] = {"no-globals", "functions", "board-array", "constants",
                                          "small-main"};
    const auto last = std::span(checks).last(std::min(checks.size(), std::size(RULES)));
    if (std::ranges::equal(last, RULES, {}, &WordedCheck::name)) {
        for (WordedCheck& check : last) {
            check.ofSource = true;
        }
    }
}

/// Old results do not say which checks are cases. Those came after `wording`, or after `compiles`
/// if no game was played. They have no symptom either, so failures are grouped by their diffs.
void markCases(std::vector<WordedCheck>& checks) {
    const bool playsGames = checks.size() > 1 && checks[1].name == WINS;
    const auto last =
        playsGames ? std::ranges::find(checks, WORDING, &WordedCheck::name) : checks.begin();
    for (auto check = last; check != checks.end(); ++check) {
        check->isCase = check != last && !check->ofSource;
        check->symptom = check->isCase ? check->diff : check->symptom;
    }
}

/// Release 2.0 said this only in the message of `unbeatable`.
void markUntriedLines(WordedCheck& check) {
    if (check.name == UNBEATABLE && check.message.ends_with("not every line of play was tried")) {
        check.linesLeftUntried = true;
    }
}

} // namespace

void Migration::apply(WordedHandIn& handIn) {
    if (version == 1) {
        makeUnique(handIn.student.name, names);
    }
    for (WordedProgram& program : handIn.programs) {
        markSourceRules(program.checks);
        if (std::ranges::none_of(program.checks, &WordedCheck::isCase)) {
            markCases(program.checks);
        }
        std::map<std::string, int> ids;
        for (WordedCheck& check : program.checks) {
            makeUnique(check.name, ids);
            addCause(check, program.failedToBuild());
            markUntriedLines(check);
        }
    }
}

} // namespace ttt
