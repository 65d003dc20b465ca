#include "cli/grade_options.hpp"

#include "base/files.hpp"
#include "cli/messages.hpp"
#include "grade/case_identity.hpp"
#include "grade/checks/doubts.hpp"
#include "grade/class_cases.hpp"
#include "report/wording/wording.hpp"
#include "transcript/cases/find_cases.hpp"

#include <algorithm>

#include <unistd.h>

namespace ttt {
namespace {

Words idsOf(const std::vector<Check>& checks) {
    Words ids;
    std::ranges::transform(checks, std::back_inserter(ids), &Check::id);
    return ids;
}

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
            paths.push_back(std::filesystem::path(folder) / name);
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

std::vector<ClassCase> classCasesFrom(const Arguments& arguments, Words takenNames) {
    const auto find = [&](const std::string& option) {
        const CaseSearch search{.warn = printWarning, .usedElsewhere = filesInUse(arguments)};
        return arguments.has(option) ? findCases(arguments.all(option), search)
                                     : std::vector<CaseFiles>();
    };
    const std::vector<CaseFiles> hidden = find("hidden");
    if (!hidden.empty()) {
        const bool isConfined = !arguments.has("no-sandbox");
        requireOutOfSight(hidden, visiblePaths(arguments),
                          isConfined ? std::nullopt : userFrom(arguments));
        if (!isConfined && !arguments.has("user")) {
            printWarning(
                "with --no-sandbox and no --user, a student's program can read the hidden cases");
        }
    }
    return classCases(find("expect"), hidden, std::move(takenNames));
}

void addChecks(const Arguments& arguments, ClassOptions& options) {
    const bool playsGames = !arguments.has("cases-only");
    const auto opponent = playsGames ? std::optional(options.games.hints.opponent) : std::nullopt;
    const bool readsSource = arguments.has("source-rules");
    std::vector<ClassCase> cases =
        classCasesFrom(arguments, idsOf(checksFor(opponent, readsSource, {})));
    const auto checksWith = [&] {
        Words names;
        std::ranges::transform(cases, std::back_inserter(names), &ClassCase::name);
        return checksFor(opponent, readsSource, names);
    };
    Words wordsOnly;
    for (const ClassCase& each : cases) {
        options.cases.push_back(loadCase(each.files));
        options.caseFiles.push_back(each.files);
        options.assignment.fingerprints[each.name] = fingerprintOf(options.cases.back());
        if (options.replay.onlyNumbers && !hasNumbers(options.cases.back())) {
            wordsOnly.push_back(each.files.path);
        }
    }
    warnOfNoNumbers(wordsOnly);
    if (options.replay.onlyNumbers) {
        options.sharedNumbers = numbersSharedBy(options.cases);
    }
    options.checks = checksWith();
    for (Check& check : options.checks) {
        const auto* judge = std::get_if<CaseJudge>(&check.judge);
        check.hidden = judge != nullptr && cases[judge->index].hidden;
        options.assignment.weights[check.id] = check.points;
    }
    // Teachers' spreadsheets rely on the order of the CSV's columns, so those stay sorted as plain
    // text, with `case10` before `case2`.
    std::ranges::sort(cases, {},
                      [](const ClassCase& each) { return std::tie(each.hidden, each.files.path); });
    options.assignment.csvColumns = idsOf(checksWith());
    options.assignment.checks = idsOf(options.checks);
    const Scope played = playsGames ? Scope::Behaviour : Scope::CasesOnly;
    const Scope withSource = playsGames ? Scope::BehaviourAndSource : Scope::CasesAndSource;
    options.assignment.scope = describeScope(readsSource ? withSource : played);
}

} // namespace

OptionGroups allGradeOptions() {
    return {SCORING_OPTIONS, GRADE_OPTIONS, CHECKING_OPTIONS, RUNNING_OPTIONS};
}

ClassOptions gradeOptionsFrom(const Arguments& arguments) {
    ClassOptions options{{replayOptionsFrom(arguments)}};
    options.replay.limits.perReply = true;
    if (const auto index = arguments.choice<std::size_t>("convention", CONVENTION_NAMES)) {
        options.games.hints.convention = CONVENTION_NAMES[*index];
    }
    options.games.hints.opponent =
        arguments.choice<Opponent>("opponent", OPPONENT_NAMES).value_or(Opponent::Person);
    options.games.hints.before = arguments.all("before");
    if (arguments.has("thorough")) {
        std::ranges::copy(coveringGames(), std::back_inserter(options.games.suite));
    }
    if (arguments.has("cases-only") && !arguments.has("expect") && !arguments.has("hidden")) {
        throw std::runtime_error("--cases-only needs the cases, from --expect or --hidden");
    }
    addChecks(arguments, options);
    return options;
}

void addSettingsFile(Arguments& arguments) {
    if (const auto settings = arguments.text("config")) {
        arguments.addSettings(*settings, allGradeOptions(), {"points", "hidden"});
    }
}

HostOptions hostOptionsFrom(const Arguments& arguments) {
    HostOptions options{!arguments.has("no-sandbox"),
                        userFrom(arguments),
                        dataFoldersFrom(arguments),
                        {},
                        starterFrom(arguments)};
    if (const auto command = arguments.text("compile")) {
        options.compileCommand = splitArguments(*command);
        if (options.compileCommand.empty()) {
            throw badValue("compile", *command, "a command");
        }
        resolveProgram(options.compileCommand);
    }
    return options;
}

} // namespace ttt
