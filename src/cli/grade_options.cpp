#include "cli/grade_options.hpp"

#include "cli/class_cases.hpp"
#include "report/wording/wording.hpp"

#include <algorithm>

namespace ttt {
namespace {

Words idsOf(const std::vector<Check>& checks) {
    Words ids;
    std::ranges::transform(checks, std::back_inserter(ids), &Check::id);
    return ids;
}

void addChecks(const Arguments& arguments, ClassOptions& options) {
    const bool playsGames = !arguments.has("cases-only");
    const bool readsSource = arguments.has("source-rules");
    std::vector<ClassCase> cases =
        classCasesFrom(arguments, idsOf(checksFor(playsGames, readsSource, {})));
    const auto checksWith = [&] {
        Words names;
        std::ranges::transform(cases, std::back_inserter(names), &ClassCase::name);
        return checksFor(playsGames, readsSource, names);
    };
    Words wordsOnly;
    for (const ClassCase& each : cases) {
        options.cases.push_back(loadCase(each.files));
        options.caseFiles.push_back(each.files);
        if (options.replay.onlyNumbers && !hasNumbers(options.cases.back())) {
            wordsOnly.push_back(each.files.path);
        }
    }
    warnOfNoNumbers(wordsOnly);
    options.checks = checksWith();
    for (Check& check : options.checks) {
        const auto* judge = std::get_if<CaseJudge>(&check.judge);
        check.hidden = judge != nullptr && cases[judge->index].hidden;
        options.assignment.weights[check.id] = check.points;
    }
    // Spreadsheets rely on the order of the columns, in which case 10 comes before case 2.
    std::ranges::sort(cases, {},
                      [](const ClassCase& each) { return std::tie(each.hidden, each.files.path); });
    options.assignment.csvColumns = idsOf(checksWith());
    options.assignment.checks = idsOf(options.checks);
    const Scope played = playsGames ? Scope::Behaviour : Scope::CasesOnly;
    options.assignment.scope = describeScope(readsSource ? Scope::BehaviourAndSource : played);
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
        arguments.addSettings(*settings, allGradeOptions(), "points");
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
